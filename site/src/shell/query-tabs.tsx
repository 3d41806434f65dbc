import { Tabs } from "../components/panels.tsx";
import type { Option } from "../wording/labels.ts";
import { linkHere, param } from "./links.ts";

interface QueryTabsProps {
  label: string;
  /** The part of this page's query that the tabs set. The value "" takes it away. */
  name: string;
  options: readonly Option[];
  /** Where that is not simply the query's value. */
  current?: string;
}

export function QueryTabs({ label, name, options, current = param(name) ?? "" }: QueryTabsProps) {
  const tabs = options.map(([key, text]) => ({
    label: text,
    href: linkHere({ [name]: key }),
    isCurrent: key === current,
  }));
  return <Tabs label={label} tabs={tabs} />;
}

import type { Group, GroupMember } from "../../../functions/contract/groups.ts";
import { api } from "../api/client.ts";
import { Badge, Card } from "../components/panels.tsx";
import { Problem } from "../components/states.tsx";
import type { Column } from "../components/table-rows.ts";
import { Table } from "../components/table.tsx";
import { useLoad } from "../components/use-load.ts";
import { STUDENT } from "../shell/columns.tsx";
import { linkTo } from "../shell/links.ts";
import { day } from "../wording/dates.ts";
import { CHECKS, groupLink } from "./group-words.ts";

export const CHILD: Column<GroupMember> = { ...STUDENT, header: "Child" };

export const LAST_CHECK: Column<GroupMember> = {
  header: "Last check",
  value: ({ lastCheck }) => lastCheck && `${Math.round(lastCheck.value)} on ${day(lastCheck.day)}`,
  rank: ({ lastCheck }) => lastCheck?.day,
};

export const NEXT_CHECK: Column<GroupMember> = {
  header: "Next check",
  value: ({ nextCheck }) => nextCheck?.day,
  cell: ({ nextCheck }) =>
    nextCheck ? (
      <>
        {day(nextCheck.day)} {nextCheck.status !== "later" && <Badge {...CHECKS[nextCheck.status]} />}
      </>
    ) : (
      "–"
    ),
};

type Check = GroupMember & { group: Group };

const COLUMNS: Column<Check>[] = [
  CHILD,
  NEXT_CHECK,
  {
    header: "Group",
    value: ({ group }) => group.name,
    cell: ({ group }) => <a href={groupLink(group.id)}>{group.name}</a>,
  },
  { header: "Measure", value: ({ group }) => group.measure.name },
  LAST_CHECK,
  {
    header: "Actions",
    cell: ({ id, name }) => (
      <a class="button small" href={linkTo("/score/", { student: id })}>
        Check<span class="unseen"> {name}</span>
      </a>
    ),
  },
];

/** Nothing, while nobody is due. */
export function DueCard({ groups, hasLink }: { groups: Group[]; hasLink?: boolean }) {
  const due = groups
    .flatMap((group) => group.members.map((member) => ({ ...member, group })))
    .filter(({ nextCheck }) => nextCheck && nextCheck.status !== "later");
  if (due.length === 0) return null;
  const link = hasLink && (
    <a class="button small" href={linkTo("/groups/")}>
      All groups
    </a>
  );
  return (
    <Card
      title="Due for a check"
      about="Children in a group whose next check is past, or within two days."
      actions={link}
    >
      <Table name="Checks due" rows={due} columns={COLUMNS} order={{ header: "Next check", direction: "ascending" }} />
    </Card>
  );
}

/** For a teacher's first screen: the children of their classes, and of the groups that they lead. */
export function ChecksDue() {
  const { data, error } = useLoad(() => api("listGroups", { query: {} }));
  return data ? <DueCard groups={data.groups} hasLink /> : <Problem error={error} />;
}

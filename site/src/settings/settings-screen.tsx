import type { SettingsChange } from "../../../functions/contract/settings.ts";
import { api } from "../api/client.ts";
import { PageHeader } from "../components/panels.tsx";
import { Loaded } from "../components/states.tsx";
import { toast } from "../components/toast.ts";
import { useLoad } from "../components/use-load.ts";
import { param } from "../shell/links.ts";
import type { ScreenProps } from "../shell/mount.tsx";
import { QueryTabs } from "../shell/query-tabs.tsx";
import { DistrictSettings } from "./district-settings.tsx";
import { FamiliesAndState } from "./families-and-state.tsx";
import { Measures } from "./measures.tsx";
import { Pronunciations } from "./pronunciations.tsx";
import { ScoringRules } from "./scoring-rules.tsx";
import { ScreeningPlanForm } from "./screening-plan.tsx";

const PARTS = [
  { key: "screening", label: "Screening", Part: ScreeningPlanForm },
  { key: "measures", label: "Measures and cuts", Part: Measures },
  { key: "families", label: "Families and state", Part: FamiliesAndState },
  { key: "scoring", label: "Scoring rules", Part: ScoringRules },
  { key: "pronunciations", label: "Pronunciations", Part: Pronunciations },
  { key: "district", label: "District", Part: DistrictSettings },
] as const;

export function SettingsScreen({ me }: ScreenProps) {
  const load = useLoad(() => api("getSettings"));
  const current = PARTS.find(({ key }) => key === param("part")) ?? PARTS[0];

  async function save(change: SettingsChange) {
    const body = { seen: load.data, ...change };
    load.set(await api("changeSettings", { body }));
    toast("Saved.");
  }
  return (
    <>
      <PageHeader title="Settings" about="These hold for the whole district." />
      <QueryTabs
        label="Settings"
        name="part"
        options={PARTS.map(({ key, label }) => [key, label])}
        current={current.key}
      />
      <Loaded from={load}>{(settings) => <current.Part settings={settings} today={me.today} save={save} />}</Loaded>
    </>
  );
}

import type { ComponentChildren } from "preact";
import { schoolYearLabel, schoolYearOf, Season } from "../../../functions/contract/calendar.ts";
import type { CutTable } from "../../../functions/contract/cut-table.ts";
import { api } from "../api/client.ts";
import { DialogForm } from "../components/dialog.tsx";
import { Select } from "../components/fields.tsx";
import { Notice } from "../components/panels.tsx";
import { Loaded } from "../components/states.tsx";
import { useLoad } from "../components/use-load.ts";
import { numberParam, useSetParams } from "../shell/links.ts";
import { windowName } from "../wording/screening.ts";
import type { PartProps, SavePlan } from "./part.ts";

const [YEARS_AHEAD, YEARS_BACK] = [2, 8];

interface YearPlanProps extends PartProps {
  children: (table: CutTable, savePlan: SavePlan, reload: () => void) => ComponentChildren;
}

/** Chooses a school year, past or coming, and hands its plan to `children`. */
export function YearPlan({ today, save, children }: YearPlanProps) {
  const setParams = useSetParams();
  const year = numberParam("year") ?? schoolYearOf(today);
  const load = useLoad(() => api("getCutTable", { query: { year } }), [year]);
  const years = Array.from(
    { length: YEARS_AHEAD + 1 + YEARS_BACK },
    (_, back) => schoolYearOf(today) + YEARS_AHEAD - back,
  );
  async function saved(change: Parameters<typeof save>[0]) {
    await save(change);
    load.set(await api("getCutTable", { query: { year } }));
  }
  return (
    <>
      <div class="row">
        <Select
          label="School year"
          options={years.map((each) => [each, schoolYearLabel(each)])}
          chosen={year}
          onChoose={(next) => setParams({ year: next })}
        />
      </div>
      <Loaded from={load}>
        {(table) => (
          <>
            {Season.options
              .filter((season) => table.plan.kept?.[season])
              .map((season) => (
                <Kept
                  key={season}
                  name={windowName({ year, season })}
                  relevel={() => saved({ relevel: [{ year, season }] })}
                />
              ))}
            {children(
              table,
              (change) => saved({ screening: [{ ...table.plan, ...change }], seen: { screening: [table.plan] } }),
              load.reload,
            )}
          </>
        )}
      </Loaded>
    </>
  );
}

function Kept({ name, relevel }: { name: string; relevel: () => Promise<void> }) {
  const action = (
    <DialogForm
      label="Work them out again"
      subject={`for ${name}`}
      look="small"
      title={`Change the levels of ${name}?`}
      submit="Work out the levels again"
      isDangerous
      onSubmit={relevel}
    >
      <p>
        Every student's level in that window will follow this year's table and rule as they now stand. Reports that you
        have handed out may no longer match, and some families may be owed a new notice. The earlier cuts are not kept.
      </p>
    </DialogForm>
  );
  return (
    <Notice action={action}>
      {name} closed under earlier cuts or rules than these, and keeps the levels that it was given.
    </Notice>
  );
}

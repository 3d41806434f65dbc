import type { LevelRules } from "../../../functions/contract/cuts.ts";
import { definitionOf, measureIds, type OwnMeasure } from "../../../functions/contract/measures.ts";
import type { Answers } from "../components/answers.ts";
import { DialogForm } from "../components/dialog.tsx";
import { Check, Input, Select } from "../components/fields.tsx";
import { Form } from "../components/form.tsx";
import { Card } from "../components/panels.tsx";
import "../styles/reports.css";
import type { Option } from "../wording/labels.ts";
import { ruleSentence } from "../wording/screening.ts";
import { CutsCard } from "./cuts-card.tsx";
import { keyOf, type PartProps, type SavePlan } from "./part.ts";
import { YearPlan } from "./year-plan.tsx";

const PRESETS: Option[] = [
  ["standard", "Norms for passages, DIBELS for the rest"],
  ["dibels", "DIBELS for passages too"],
  ["norms-only", "Norms for passages, and no others"],
];

export function Measures(props: PartProps) {
  const own = props.settings.measures;
  return (
    <YearPlan {...props}>
      {(table, savePlan, reload) => (
        <>
          <div class="columns">
            <Rule rules={table.plan} own={own} savePlan={savePlan} />
            <OwnMeasures {...props} />
          </div>
          <CutsCard {...{ table, own, savePlan, reload }} />
        </>
      )}
    </YearPlan>
  );
}

function Rule({ rules, own, savePlan }: { rules: LevelRules; own: OwnMeasure[]; savePlan: SavePlan }) {
  const { rule = "median", preset = "standard", cutPoints } = rules;
  const save = ({ text }: Answers) =>
    savePlan({
      rule: text("rule"),
      preset: text<typeof preset>("preset"),
      cutPoints: { highRiskBelow: Number(text("highRiskBelow")), someRiskBelow: Number(text("someRiskBelow")) },
    });
  const percentile = (label: string, name: keyof typeof cutPoints) => (
    <Input label={label} name={name} type="number" min={10} max={90} required defaultValue={String(cutPoints[name])} />
  );
  return (
    <Card title="One level from several measures" about={ruleSentence(definitionOf(rule, own).name)}>
      <Form submit="Save" onSubmit={save}>
        <div key={keyOf(rule, preset, cutPoints)} class="stack">
          <Select
            label="A student's level is"
            hint="The median is Earmark's own rule, not a published one."
            name="rule"
            options={[
              ["median", "The median of the tasks' levels"],
              ["worst", "That of the worst measure"],
              ...measureIds(own).map((id): Option => [id, `That of ${definitionOf(id, own).name}`]),
            ]}
            chosen={rule}
          />
          <Select
            label="Default cuts"
            hint="DIBELS's goals were set on its own forms, so for Earmark's they are borrowed."
            name="preset"
            options={PRESETS}
            chosen={preset}
          />
          <div class="row fields">
            {percentile("High risk below this percentile", "highRiskBelow")}
            {percentile("Some risk below this percentile", "someRiskBelow")}
          </div>
        </div>
      </Form>
    </Card>
  );
}

function OwnMeasures({ settings: { measures }, save }: PartProps) {
  function add({ text, isChecked }: Answers) {
    const stem = text("name")
      .toLowerCase()
      .replaceAll(/[^a-z\d]+/g, "-")
      .slice(0, 40);
    const id = measures.some((each) => each.id === `own-${stem}`) ? `own-${stem}-${measures.length}` : `own-${stem}`;
    return save({ measures: [...measures, { id, name: text("name"), lowerIsBetter: isChecked("lowerIsBetter") }] });
  }
  const rename = (id: string, name: string) =>
    save({ measures: measures.map((each) => (each.id === id ? { ...each, name } : each)) });
  return (
    <Card
      title="Your own measures"
      about="Those that people score, such as retell, spelling or a vendor's subtest. Add one to a grade below, then type its scores on a class's page or import them under Roster."
      actions={
        <DialogForm
          label="Add your own"
          look="small"
          title="A measure that people score"
          submit="Add measure"
          onSubmit={add}
        >
          <Input label="Name" name="name" required maxLength={120} />
          <Check
            label="Lower is better"
            hint="As for seconds or errors. This cannot be changed later."
            name="lowerIsBetter"
          />
        </DialogForm>
      }
    >
      {measures.length === 0 && <p class="soft">None yet.</p>}
      <ul class="plain stack tight">
        {measures.map(({ id, name, lowerIsBetter }) => (
          <li key={id} class="row apart">
            <span>
              {name} {lowerIsBetter && <span class="hint">lower is better</span>}
            </span>
            <DialogForm
              label="Rename"
              subject={name}
              look="small quiet"
              title={`Rename ${name}`}
              submit="Save"
              onSubmit={({ text }) => rename(id, text("name"))}
            >
              <Input label="Name" name="name" required maxLength={120} defaultValue={name} />
            </DialogForm>
          </li>
        ))}
      </ul>
    </Card>
  );
}

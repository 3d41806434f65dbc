import { useState } from "preact/hooks";
import { Season } from "../../../functions/contract/calendar.ts";
import type { CutTable } from "../../../functions/contract/cut-table.ts";
import { sameCell, withCuts } from "../../../functions/contract/cuts.ts";
import { definitionOf, measureIds, type OwnMeasure } from "../../../functions/contract/measures.ts";
import type { Answers } from "../components/answers.ts";
import { DialogForm } from "../components/dialog.tsx";
import { Check, Input, Select } from "../components/fields.tsx";
import { gradeName, GRADES } from "../wording/people.ts";
import { SEASONS } from "../wording/screening.ts";
import { keyOf, type SavePlan } from "./part.ts";

export interface CutLine {
  measure: string;
  grade: number;
}

interface CutDialogProps {
  label: string;
  subject?: string;
  look: string;
  table: CutTable;
  own: OwnMeasure[];
  /** Without it, the person chooses one. */
  line?: CutLine;
  savePlan: SavePlan;
}

/** One measure in one grade: the windows in which it is due, and its cuts in each. */
export function CutDialog({ table: { plan, cells }, own, line, savePlan, ...button }: CutDialogProps) {
  const [chosen, choose] = useState<CutLine>({ measure: "letter-sounds", grade: 0 });
  const { measure, grade } = line ?? chosen;
  const { name, lowerIsBetter } = definitionOf(measure, own);
  const cellIn = (season: Season) => cells.find((cell) => sameCell(cell, { measure, grade, season }));
  const isOfLine = (row: CutLine) => row.measure === measure && row.grade === grade;
  const ownRows = plan.cuts?.filter(isOfLine) ?? [];
  const source = ownRows.find((row) => row.source)?.source;

  function save({ number, optional, isChecked }: Answers) {
    const typed = Season.options.flatMap((season) => {
      const row = { measure, grade, season, goal: number(`${season}.goal`), cut: number(`${season}.cut`) };
      const cell = cellIn(season);
      const isChanged =
        row.goal !== cell?.goal || row.cut !== cell?.cut || (cell?.own && optional("source") !== source);
      return isChanged ? { ...row, source: optional("source") } : [];
    });
    const changedDue = Season.options
      .filter((season) => isChecked(`${season}.due`) !== (cellIn(season)?.due ?? false))
      .map((season) => {
        const others = cells.filter(
          (cell) => cell.due && cell.grade === grade && cell.season === season && !isOfLine(cell),
        );
        const measures = [...others.map((cell) => cell.measure), ...(isChecked(`${season}.due`) ? [measure] : [])];
        return { grade, season, measures };
      });
    const keptDue = plan.due?.filter(
      (row) => !changedDue.some((each) => each.grade === row.grade && each.season === row.season),
    );
    return savePlan({
      cuts: isChecked("defaults") ? plan.cuts?.filter((row) => !isOfLine(row)) : withCuts(plan.cuts, typed),
      due: [...(keptDue ?? []), ...changedDue],
    });
  }

  const score = (season: Season, part: "goal" | "cut") => (
    <Input
      label={`${SEASONS[season]} ${part}`}
      name={`${season}.${part}`}
      type="number"
      step="any"
      min={0}
      defaultValue={cellIn(season)?.[part]?.toString()}
    />
  );
  return (
    <DialogForm {...button} title={`${name}, ${gradeName(grade)}`} submit="Save" onSubmit={save}>
      {!line && (
        <div class="row fields">
          <Select
            label="Measure"
            options={measureIds(own).map((id) => [id, definitionOf(id, own).name])}
            chosen={measure}
            onChoose={(next) => choose({ grade, measure: next })}
          />
          <Select
            label="Grade"
            options={GRADES}
            chosen={grade}
            onChoose={(next) => choose({ measure, grade: Number(next) })}
          />
        </div>
      )}
      <p class="hint">
        {lowerIsBetter
          ? "Low risk up to the goal, high risk above the cut."
          : "Low risk from the goal, high risk below the cut."}{" "}
        With neither, the measure is reported and has no say in the level.
      </p>
      <div key={keyOf(measure, grade)} class="stack tight">
        {Season.options.map((season) => (
          <div key={season} class="well cut-fields">
            <Check label={`Due in ${season}`} name={`${season}.due`} defaultChecked={cellIn(season)?.due} />
            {score(season, "goal")}
            {score(season, "cut")}
          </div>
        ))}
        <Input
          label="Where your cuts come from"
          hint="Reports show it."
          name="source"
          maxLength={120}
          defaultValue={source}
        />
        {ownRows.length > 0 && <Check label="Go back to the default cuts instead" name="defaults" />}
      </div>
    </DialogForm>
  );
}

import { stringify } from "csv-stringify/sync";
import { Refusal } from "../../functions/contract/route.ts";
import { rounded } from "../../functions/maths/numbers.ts";
import { Numbering } from "../../functions/domain/tracing/answers.ts";
import { fitLog, type LogModel, predictLog } from "../../functions/domain/tracing/log-model.ts";
import { readAnswers } from "./answer-file.ts";

export interface FitOptions {
  forget?: boolean;
  predict?: string;
}

/** "-0.5" and "-ing" begin as a formula does, but can do nothing in a spreadsheet, and must read back the same. */
const NUMBER_OR_SUFFIX = /^[-+][\p{L}\d.]*$/u;

export async function fit(path: string, { forget = false, predict }: FitOptions): Promise<void> {
  const skills = new Numbering();
  const { log } = await readAnswers(path, skills);
  if (skills.names.length === 0) throw new Refusal("invalid", `${path} has no answers under its header.`);
  const model = fitLog(log, skills.names.length, forget);
  const rows = predict === undefined ? parameterRows(model, skills) : await predictedRows(predict, model, skills);
  const string = (value: string) => ({ value, escape_formulas: !NUMBER_OR_SUFFIX.test(value) });
  process.stdout.write(stringify(rows, { cast: { string } }));
}

function parameterRows(model: LogModel, skills: Numbering): unknown[][] {
  const columns = ["prior", "learn", "guess", "slip", "forget"] as const;
  const rows = model.skills.map((skill, i) => [skills.names[i], ...columns.map((name) => rounded(skill[name], 6))]);
  return [["skill", ...columns], ...rows];
}

async function predictedRows(path: string, model: LogModel, skills: Numbering): Promise<unknown[][]> {
  const { header, rows, log, places } = await readAnswers(path, skills, true);
  const predicted = predictLog(log, model);
  // A file that has been predicted before gets its column replaced.
  const column = header.includes("predicted") ? header.indexOf("predicted") : header.length;
  const withValue = (cells: unknown[], value: unknown) => cells.toSpliced(column, 1, value);
  return [
    withValue(header, "predicted"),
    ...rows.map(({ cells }, i) => withValue(cells, rounded(predicted[places[i]!]!, 6))),
  ];
}

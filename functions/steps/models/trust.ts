import type { Task } from "../../contract/tasks.ts";
import { MANIFEST_ID } from "../../adapters/shipped-manifest.ts";
import { recordOf, type Table } from "../../ports/table.ts";
import { loadHistory } from "./live-models.ts";

/** What the district's agreement check found of a task, once it had enough children and errors to tell. */
export interface CheckResult {
  task: Task;
  checkId: string;
  passed: boolean;
  detected: number;
  falseAlarms: number;
  /** What was checked: Earmark's own models, and the version of the district's verdict. */
  manifest: string;
  verdict: string;
  simulated?: boolean;
  /** An administrator has let the task's marks count without a person. */
  trusted?: boolean;
}

export const checkResults = recordOf<CheckResult>()({
  name: "check-result",
  version: 1,
  partition: [],
  sort: ["task"],
});

/** Trust is earned by the models that were checked, and passes to no others. */
export async function isTrusted(table: Table, task: Task): Promise<boolean> {
  const result = await table.get(checkResults, { task });
  if (!result?.trusted || result.manifest !== MANIFEST_ID) return false;
  return result.verdict === (await loadHistory(table, "calibration")).live;
}

/** A failure stands until a later check is passed: new models are no sign of better marks, and the old marks remain. */
export async function failedChecks(
  table: Table,
): Promise<Pick<CheckResult, "task" | "detected" | "falseAlarms" | "simulated">[]> {
  return (await table.all(checkResults, {}))
    .filter(({ passed }) => !passed)
    .map(({ task, detected, falseAlarms, simulated }) => ({ task, detected, falseAlarms, simulated }));
}

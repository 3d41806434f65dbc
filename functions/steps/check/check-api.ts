import { STANDARD } from "../../contract/agreement.ts";
import type { checkRoutes } from "../../contract/check.ts";
import { Refusal } from "../../contract/route.ts";
import { type Task, TASKS } from "../../contract/tasks.ts";
import type { Api } from "../../ports/ports.ts";
import type { Table } from "../../ports/table.ts";
import { checkResults } from "../models/trust.ts";
import { blindQueue, saveBlindMarks } from "./blind-marks.ts";
import { drawSample } from "./draw.ts";
import { checkReport, saveResult } from "./report.ts";
import { isOfModelsInUse, latestCheck } from "./sample.ts";

const NOT_EARNED = `This task has not earned it. The latest check, of the models in use, must find ${100 * STANDARD.detected}% of errors at ${100 * STANDARD.falseAlarms}% false alarms, on ${STANDARD.students} children and ${STANDARD.errors} errors.`;

async function trust(table: Table, task: Task): Promise<void> {
  if (!TASKS[task].marksAreSuggestions) throw new Refusal("invalid", "This task's marks already count by themselves.");
  const check = await latestCheck(table);
  if (!check || check.simulated || !(await isOfModelsInUse(table, check))) throw new Refusal("conflict", NOT_EARNED);
  // Readings may have been erased or excluded since the last marks came in.
  await saveResult(table, check, task);
  await table.update(checkResults, { task }, (result) => {
    if (!result?.passed || result.checkId !== check.checkId) throw new Refusal("conflict", NOT_EARNED);
    return { ...result, trusted: true };
  });
}

export const checkApi: Api<typeof checkRoutes> = {
  getCheck: (ports, { query }) => checkReport(ports, query.checkId),

  drawSample: (ports, { body }) => drawSample(ports, body),

  getBlindQueue: (ports, { caller, query }) => blindQueue(ports, caller, query.skip),

  async saveBlindMarks(ports, { caller, params, body }) {
    await saveBlindMarks(ports, caller, params.recordingId, body);
    return {};
  },

  async setTrust(ports, { params: { task }, body }) {
    const { table } = ports;
    if (body.isTrusted) await trust(table, task);
    else await table.update(checkResults, { task }, (result) => result && { ...result, trusted: false });
    return checkReport(ports);
  },
};

import pMap from "p-map";
import type { Ports } from "../../ports/ports.ts";
import { studentIdsOfSchool } from "../district/students.ts";
import { loadHistory } from "../models/live-models.ts";
import { evidenceOf } from "../recordings/readings.ts";
import { unconfirmedIn } from "../recordings/unconfirmed.ts";
import { liveTracingModel } from "./live-model.ts";
import { type StoredState, studentStates } from "./student-state.ts";
import { followsLiveVerdict } from "./trace-student.ts";

/** Queues whatever a school's students need in order to follow the live models. It is cheap when they already do. */
export async function refreshSchool(ports: Ports, schoolId: string): Promise<void> {
  const { table, queue } = ports;
  const model = (await liveTracingModel(ports)).version;
  const { live } = await loadHistory(table, "calibration");
  const studentIds = await studentIdsOfSchool(table, schoolId);
  const states = await table.getMany(
    studentStates,
    studentIds.map((studentId) => ({ studentId })),
  );

  async function refresh({ studentId, verdicts, ...state }: StoredState) {
    // A state without `verdicts` is from before 0.3.0, whose statuses asked for less evidence.
    const followsVerdict = verdicts?.every((each) => each === live);
    if (state.model !== model || !followsVerdict) await queue.send("trace", { kind: "student", studentId });
    if (!verdicts || followsVerdict) return;
    for (const { recordingId, verdict } of (await evidenceOf(table, studentId)).filter(followsLiveVerdict)) {
      if (verdict !== live) await queue.send("publish", { recordingId });
    }
  }
  await pMap(
    states.filter((state) => state !== undefined),
    refresh,
    { concurrency: 16 },
  );

  for (const { recordingId, verdict = live } of await unconfirmedIn(table, `school/${schoolId}`)) {
    if (verdict !== live) await queue.send("publish", { recordingId });
  }
}

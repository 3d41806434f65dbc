import { hash } from "node:crypto";
import type { BlindQueue } from "../../contract/check.ts";
import type { Marking } from "../../contract/marking.ts";
import { type Caller, Refusal } from "../../contract/route.ts";
import { isSame } from "../../domain/district/merge-change.ts";
import { maySee } from "../../domain/district/scope.ts";
import { markedByHand, markingProblem, sheetOf } from "../../domain/recordings/marking.ts";
import type { Ports } from "../../ports/ports.ts";
import { notFound, staffOf } from "../district/access.ts";
import { loadSettings } from "../district/settings.ts";
import { visibleRecording } from "../recordings/access.ts";
import { checkedReadings } from "../recordings/checked-readings.ts";
import { outcomeOf } from "../recordings/outcome.ts";
import { saveResult } from "./report.ts";
import {
  latestCheck,
  lessWhatCannotBeHeard,
  owedMarkings,
  personsMarks,
  type Sampled,
  withRecordings,
} from "./sample.ts";

const hasMarked = ({ blind }: Pick<Sampled, "blind">, staffId: string) =>
  blind.some((each) => each.staffId === staffId);
const hasOpened = ({ recording }: Sampled, staffId: string) => recording.openedBy?.includes(staffId) ?? false;

export async function blindQueue({ table, objects }: Ports, caller: Caller, skip: number): Promise<BlindQueue> {
  const [member, check] = await Promise.all([staffOf(table, caller), latestCheck(table)]);
  const drawn = check ? await table.all(checkedReadings, { checkId: check.checkId }) : [];
  const owed = await withRecordings(
    table,
    drawn.filter((each) => owedMarkings(each) > 0 && !hasMarked(each, member.id)),
  );
  // Each person has an order of their own, so that two who mark at once seldom get the same reading.
  const placeOf = ({ recordingId }: Sampled) => hash("sha256", member.id + recordingId);
  const allowed = owed.filter((each) => maySee(member, each.student) && !hasOpened(each, member.id));
  const mine = (await lessWhatCannotBeHeard(objects, allowed))
    .filter((each) => owedMarkings(each) > 0)
    .sort((a, b) => placeOf(a).localeCompare(placeOf(b)));
  if (mine.length === 0) return { waiting: 0 };
  const { recordingId, passageId, passageVersion } = mine[skip % mine.length]!;
  return { waiting: mine.length, next: { recordingId, passageId, passageVersion } };
}

export async function addBlindMarks(ports: Ports, reading: Sampled, staffId: string, marking: Marking): Promise<void> {
  const [{ passage, own }, { pronunciations }] = await Promise.all([
    outcomeOf(ports, reading.recording),
    loadSettings(ports.table),
  ]);
  if (!passage || own?.score.status !== "scored") throw notFound("reading in the check");
  const problem = markingProblem(sheetOf(passage, pronunciations), marking);
  if (problem) throw new Refusal("invalid", problem);
  const byHand = markedByHand(passage, marking, own.settings, pronunciations);
  const marks = personsMarks(staffId, byHand, own.score, reading.earmark);
  await ports.table.update(checkedReadings, reading, (current) => {
    if (!current) throw notFound("reading in the check");
    if (hasMarked(current, staffId)) {
      // The same marks again are a request that was repeated.
      if (current.blind.some((each) => isSame(each, marks))) return undefined;
      throw new Refusal("conflict", "You have already marked this reading, and blind marks cannot be changed.");
    }
    if (owedMarkings(current) === 0)
      throw new Refusal("conflict", "Someone else has just marked this reading. Skip to the next.");
    return { ...current, blind: [...current.blind, marks] };
  });
}

export async function saveBlindMarks(
  ports: Ports,
  caller: Caller,
  recordingId: string,
  marking: Marking,
): Promise<void> {
  const { table } = ports;
  await visibleRecording(ports, caller, recordingId);
  const check = await latestCheck(table);
  const drawn = check && (await table.get(checkedReadings, { checkId: check.checkId, recordingId }));
  const [reading] = await withRecordings(table, drawn?.wanted ? [drawn] : []);
  if (!check || !reading) throw notFound("reading in the check");
  if (hasOpened(reading, caller.staffId)) {
    throw new Refusal(
      "conflict",
      "You have seen Earmark's marks for this reading, so yours cannot count. Skip to the next.",
    );
  }
  await addBlindMarks(ports, reading, caller.staffId, marking);
  await saveResult(table, check, reading.task);
}

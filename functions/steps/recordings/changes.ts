import { randomUUID } from "node:crypto";
import type { RecordingChange } from "../../contract/recordings.ts";
import { type Caller, Refusal } from "../../contract/route.ts";
import { isCheckedByPerson, withMarks } from "../../domain/recordings/corrections.ts";
import { differenceOf, isEmpty, withStep } from "../../domain/recordings/history.ts";
import { type Edits, type Recording, withoutMarks, withoutPassage } from "../../domain/recordings/recording.ts";
import type { Ports } from "../../ports/ports.ts";
import { visibleStudent } from "../district/access.ts";
import { loadPassage } from "../district/passages.ts";
import { today } from "../district/settings.ts";
import { saveMarking } from "./by-hand.ts";
import { checkCorrections, checkCount, marksSeen, textToMark } from "./check-change.ts";
import { edit, newReader } from "./edit.ts";
import { hasUpload } from "./files.ts";
import { dateProblem, NO_SUCH_VERSION, versionOn } from "./labels.ts";
import { outcomeOf } from "./outcome.ts";

async function relabelled(ports: Ports, caller: Caller, recording: Recording, change: RecordingChange): Promise<Edits> {
  let { edits } = recording;
  if (change.studentId && change.studentId !== edits.studentId) {
    const student = await newReader(ports, caller, recording, change.studentId);
    // Without audio the score cannot follow the new student's accents, and the reading should move all the same.
    const accents = (await hasUpload(ports.objects, recording.recordingId)) ? student.accents : edits.accents;
    edits = { ...edits, studentId: student.id, accents };
  }
  if (change.recordedOn && change.recordedOn !== edits.recordedOn) {
    const problem = dateProblem(change.recordedOn, await today(ports));
    if (problem) throw new Refusal("invalid", problem);
    edits = { ...edits, recordedOn: change.recordedOn, recordedTime: undefined };
    // The text may have had another version on that day, so it is listened for again, unless people have marked it.
    const latest = edits.passageId && (await loadPassage(ports.table, edits.passageId));
    const isUntouched = !edits.marks?.length && !edits.byEar && !isCheckedByPerson(edits);
    if (
      latest &&
      isUntouched &&
      !versionOn(latest, change.recordedOn) &&
      (await hasUpload(ports.objects, recording.recordingId))
    )
      edits = { ...edits, passageVersion: undefined };
  }
  const { passageId = edits.passageId, passageVersion } = change;
  if (
    passageId &&
    (passageId !== edits.passageId || (passageVersion ?? edits.passageVersion) !== edits.passageVersion)
  ) {
    const passage = await loadPassage(ports.table, passageId, passageVersion);
    if (!passage) throw new Refusal("not-found", passageVersion ? NO_SUCH_VERSION : "There is no such passage.");
    edits = {
      ...withoutPassage(edits),
      passageId,
      passageVersion: passageVersion ?? versionOn(passage, edits.recordedOn),
    };
  }
  return edits;
}

/** A recording has one score: a person's marking or count takes the place of all that was said of it before. */
async function rescoredByPerson(
  ports: Ports,
  caller: Caller,
  recording: Recording,
  change: RecordingChange,
): Promise<Edits> {
  const { edits, recordingId } = recording;
  const { marking, byEar } = change;
  if (marking) {
    const basis = await saveMarking(ports, recordingId, await textToMark(ports, recording), marking);
    return { ...withoutMarks(edits), byHand: { basis, staffId: caller.staffId, isLive: false } };
  }
  if (byEar) checkCount(await textToMark(ports, recording), byEar);
  const marked = marking === null && edits.byHand ? withoutMarks(edits) : edits;
  return byEar === undefined ? marked : { ...marked, byEar: byEar ?? undefined };
}

async function correctedEdits(ports: Ports, recording: Recording, change: RecordingChange): Promise<Edits> {
  const { edits } = recording;
  const { marks, clockStart, excluded, reviewed } = change;
  const outcome = await outcomeOf(ports, recording);
  checkCorrections(outcome, change);
  return {
    ...edits,
    ...(marks && { marks: withMarks(edits.marks ?? [], marks) }),
    ...(clockStart !== undefined && { clockStart: clockStart ?? undefined }),
    ...(excluded !== undefined && { excluded: excluded || undefined }),
    ...(reviewed === false && { reviewed: undefined, reviewedSounds: undefined }),
    ...(reviewed && !edits.reviewed && marksSeen(outcome, change)),
  };
}

export function changeRecording(ports: Ports, caller: Caller, recordingId: string, change: RecordingChange) {
  return edit(ports, caller, recordingId, async (current) => {
    const { shown } = change;
    if (shown && (shown.passageId !== current.edits.passageId || shown.passageVersion !== current.edits.passageVersion))
      throw new Refusal("conflict", "This recording has been given another text since. Reload the page.");
    let edits = await relabelled(ports, caller, current, change);
    edits = await rescoredByPerson(ports, caller, { ...current, edits }, change);
    edits = await correctedEdits(ports, { ...current, edits }, change);
    const step = { id: randomUUID(), by: caller.staffId, ...differenceOf(current.edits, edits) };
    if (isEmpty(step)) return current;
    return { ...current, edits, history: withStep(current.history, step), source: undefined, labelProblem: undefined };
  });
}

export function rescore(ports: Ports, caller: Caller, recordingId: string) {
  return edit(ports, caller, recordingId, async (current) => {
    const { studentId, recordedOn } = current.edits;
    if (!studentId || !recordedOn) throw new Refusal("conflict", "Give this recording its student and date first.");
    const { accents } = await visibleStudent(ports.table, caller, studentId);
    return { ...current, edits: { ...current.edits, accents }, round: current.round + 1 };
  });
}

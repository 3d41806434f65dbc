import type { RecordingDetail } from "../../contract/recordings.ts";
import type { Caller } from "../../contract/route.ts";
import { type Score, Tally } from "../../contract/score.ts";
import { marksIdOf, partAt } from "../../domain/recordings/corrections.ts";
import { withTimesOf } from "../../domain/recordings/marking.ts";
import type { Recording } from "../../domain/recordings/recording.ts";
import type { Ports } from "../../ports/ports.ts";
import { currentRating } from "../models/current-rating.ts";
import { figuresOf } from "./figures.ts";
import { hasUpload } from "./files.ts";
import { listings } from "./listing.ts";
import { type Outcome, outcomeOf } from "./outcome.ts";
import { unpackFeatures } from "./readings.ts";
import { noteOpened } from "./record.ts";
import { summaryOf } from "./summaries.ts";
import { reversalOf } from "./undo.ts";

/** Each stage starts the next before it ends, so asking in the same order misses none. */
async function isPending({ table, queue }: Ports, { recordingId, stamp, edits: { studentId } }: Recording) {
  if ((await table.get(listings, { recordingId }))?.stamp !== stamp) return true;
  if (studentId === undefined) return false;
  return (
    (await queue.isPending("trace", { kind: "student", studentId })) ||
    queue.isPending("screen", { kind: "student", studentId })
  );
}

async function shownScore(ports: Ports, { score, own, byHand }: Outcome): Promise<Score | undefined> {
  if (byHand && score?.status === "scored" && own?.score.status === "scored") return withTimesOf(own.score, score);
  if (score?.status !== "scored" || !score.rating || !own?.ratingFeatures) return score;
  return {
    ...score,
    rating: await currentRating(ports, score.rating, unpackFeatures(own.ratingFeatures), score.model),
  };
}

export async function detailOf(ports: Ports, recording: Recording): Promise<RecordingDetail> {
  const [outcome, pending, hasFile] = await Promise.all([
    outcomeOf(ports, recording),
    isPending(ports, recording),
    hasUpload(ports.objects, recording.recordingId),
  ]);
  const { student, passage, own, uncorrected, score } = outcome;
  const { marks = [], clockStart, byEar, passageRecognized = false } = recording.edits;
  return {
    ...summaryOf(recording, student, await figuresOf(ports, outcome)),
    score: await shownScore(ports, outcome),
    corrections: marks.flatMap((mark) => {
      const was = uncorrected && partAt(uncorrected, mark)?.mark;
      return was ? [{ ...mark, was }] : [];
    }),
    earmarkGave: own?.score.status === "scored" ? Tally.parse(own.score) : undefined,
    marksId: marksIdOf(uncorrected),
    clockStart,
    byEar,
    passageText: passage?.text,
    passageVersion: recording.edits.passageVersion,
    language: passage?.language,
    passageRecognized,
    transcribeFailed: own?.transcribeFailed ?? false,
    hasAudio: hasFile && !(score?.status === "unscorable" && ["unreadable-file", "too-long"].includes(score.cause)),
    pending,
    canUndo: false,
  };
}

/** As one person is shown it. */
export async function detailFor(ports: Ports, caller: Caller, recording: Recording): Promise<RecordingDetail> {
  const detail = await detailOf(ports, recording);
  const [undo, redo] = await Promise.all([
    reversalOf(ports, caller, recording, "undo", detail.score),
    reversalOf(ports, caller, recording, "redo", detail.score),
    (detail.earmarkGave ?? detail.score?.status === "scored") && noteOpened(ports.table, recording, caller.staffId),
  ]);
  return { ...detail, undo, redo, canUndo: undo !== undefined };
}

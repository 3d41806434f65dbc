import type { Score } from "../../contract/score.ts";
import { isSameJson } from "../../domain/district/merge-change.ts";
import type { PassageRecord } from "../../domain/district/passage-record.ts";
import { packWordFeatures } from "../../domain/nightly/district-verdict.ts";
import { basisOf, type Edits, needsScoring, type Recording } from "../../domain/recordings/recording.ts";
import { countedParts, isError, isReadCorrectly } from "../../engine/marks/parts.ts";
import { unscorable } from "../../engine/marks/unscorable.ts";
import { sum } from "../../maths/numbers.ts";
import type { Ports } from "../../ports/ports.ts";
import { loadPassage } from "../district/passages.ts";
import { loadSettings } from "../district/settings.ts";
import { withDistrictVerdict } from "../models/district-verdict.ts";
import { isTrusted } from "../models/trust.ts";
import { assessFile } from "./assess-file.ts";
import { samplesOrReason, savePlayable } from "./audio.ts";
import { removeFiles, type StoredScore, storedScores } from "./files.ts";
import { marksIn } from "./outcome.ts";
import { packFeatures } from "./readings.ts";
import { recordings, saveRecording } from "./record.ts";
import { recognizePassage, textsSince } from "./text-versions.ts";
import { transcripts } from "./transcripts.ts";

const GONE = unscorable("unreadable-file", "The audio has expired, so this recording cannot be scored.");

async function assess(
  ports: Ports,
  recording: Recording,
  passage: PassageRecord,
  bytes: Uint8Array,
): Promise<StoredScore> {
  const { recordingId, edits } = recording;
  const [{ scoring: settings, pronunciations }, trusted, transcript] = await Promise.all([
    loadSettings(ports.table),
    isTrusted(ports.table, passage.task),
    transcripts.get(ports.objects, recordingId),
  ]);
  const { score, ratingFeatures, wordFeatures, samples } = await assessFile(await ports.assessor(), bytes, {
    text: passage.text,
    task: passage.task,
    language: passage.language,
    title: passage.title,
    shownAt: edits.shownAt,
    accents: edits.accents,
    overrides: pronunciations,
    transcribed: transcript?.words,
    settings,
  });
  if (samples) await savePlayable(ports, recordingId, samples);
  const stored = {
    score,
    settings,
    trusted,
    wordFeatures: packWordFeatures(wordFeatures),
    ratingFeatures: ratingFeatures && packFeatures(ratingFeatures),
    transcribeFailed: transcript && !transcript.words,
  };
  return trusted ? { ...stored, trustedMarks: marksIn(await withDistrictVerdict(ports, stored)) } : stored;
}

/** Words right less words wrong and added: the text that was read has the most. */
function fitOf(score: Score): number {
  if (score.status !== "scored") return -Infinity;
  const added = score.extras.filter(({ kind }) => kind === "insertion").length;
  return (
    sum(countedParts(score.words).map(({ mark }) => Number(isReadCorrectly(mark)) - Number(isError(mark)))) - added
  );
}

/** Scores the recording as it is labelled now. The edits that come back name the text and version that were heard. */
async function listen(ports: Ports, recording: Recording) {
  const { recordingId, round } = recording;
  let { edits } = recording;
  const bytes = await ports.objects.get("uploads", recordingId);
  if (!bytes) return { edits, unscorable: GONE };

  if (!edits.passageId) {
    const samples = await samplesOrReason(bytes);
    if (!(samples instanceof Float32Array)) return { edits, unscorable: samples };
    const found = await recognizePassage(ports, samples, edits.recordedOn!);
    if (!found) return { edits };
    edits = { ...edits, passageId: found.id, passageVersion: undefined, passageRecognized: true };
  }
  const named = (await loadPassage(ports.table, edits.passageId!, edits.passageVersion))!;
  const heard: { stored: StoredScore; passageVersion: number }[] = [];
  for (const passage of edits.passageVersion ? [named] : await textsSince(ports.table, named, edits.recordedOn!))
    heard.push({ stored: await assess(ports, recording, passage, bytes), passageVersion: passage.version });
  const { stored, passageVersion } = heard.reduce((best, each) =>
    fitOf(each.stored.score) > fitOf(best.stored.score) ? each : best,
  );

  edits = { ...edits, passageVersion };
  await storedScores.put(ports.objects, `${recordingId}/${basisOf({ edits, round })}`, stored);
  return { edits, unscorable: stored.score.status === "unscorable" ? stored.score : undefined };
}

function passageOf({ passageId, passageVersion }: Edits) {
  return { passageId, passageVersion };
}

export async function scoreRecording(ports: Ports, { recordingId }: { recordingId: string }): Promise<void> {
  const recording = await ports.table.get(recordings, { recordingId });
  if (!recording || !needsScoring(recording)) return;
  const { edits, unscorable } = await listen(ports, recording);
  const scoring = { basis: basisOf({ edits, round: recording.round }), ...passageOf(edits), unscorable };

  const saved = await saveRecording(ports, recordingId, (current) => {
    if (!current || current.deleted) return undefined;
    // A person may have named the text meanwhile, and then their word stands.
    const isAsHeard = isSameJson(passageOf(current.edits), passageOf(recording.edits));
    const text = isAsHeard && { ...passageOf(edits), passageRecognized: edits.passageRecognized };
    // Taking it off the review list while it had no score vouches for none of the marks that it has now.
    const review = current.edits.reviewed?.length === 0 && !unscorable && { reviewed: undefined };
    return {
      ...current,
      edits: { ...current.edits, ...text, ...review },
      scorings: [...current.scorings.filter(({ basis }) => basis !== scoring.basis), scoring],
    };
  });
  if (!saved || saved.deleted) await removeFiles(ports.objects, recordingId);
}

export async function markFailed(ports: Ports, { recordingId }: { recordingId: string }): Promise<void> {
  await saveRecording(ports, recordingId, (current) => current && { ...current, failed: true });
}

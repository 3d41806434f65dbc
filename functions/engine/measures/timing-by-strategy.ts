import type { Timing } from "../../contract/score.ts";
import type { TimedPhone } from "../acoustic/boundaries/phone-run.ts";
import { decode } from "../align/decode.ts";
import { isWordSegment } from "../align/segment.ts";
import { segmentsOf } from "../align/segments.ts";
import { timeSegments } from "../align/time-segments.ts";
import { adultSegments } from "../align/voices.ts";
import type { Analysis, FittedSteps } from "../marks/analysis.ts";
import type { Recognition } from "./recognition.ts";
import type { DurationTables } from "./segment-duration.ts";
import { decodeAnyOrder, decodeInOrder } from "./strategy-decoders.ts";
import { timingScores } from "./timing-scores.ts";

/** The timing scores of a reading under one recognition strategy. Undefined if that finds no word. */
export function timingByStrategy(
  tables: DurationTables,
  steps: FittedSteps,
  analysis: Analysis,
  recognition?: Recognition,
): Timing | undefined {
  const isOwn = !recognition || recognition.strategy === "prompt";
  return timingScores(
    tables,
    isOwn ? analysis.own.flatMap(({ phones }) => phones) : phonesBy(recognition, steps, analysis),
  );
}

/** Each recognized word has its dictionary phones. Other sound is timed too, so that no word takes it in. */
function phonesBy(
  recognition: Recognition,
  steps: FittedSteps,
  { samples, emissions, prompt }: Analysis,
): TimedPhone[] {
  const { words } = "transcript" in recognition ? prompt.language.parsePassage(recognition.transcript) : prompt;
  const paths =
    recognition.strategy === "oracle-grammar"
      ? decode(emissions, { words, task: prompt.task }, steps.costs)
      : (recognition.strategy === "oracle" ? decodeInOrder : decodeAnyOrder)(emissions, words, steps.costs);
  // Numbered in the order said, so that no word looks passed over.
  const said = paths.map(({ word }) => words[word]!);
  const numbered = paths.map((path, word) => ({ ...path, word }));
  const segments = segmentsOf(emissions, said, numbered, steps.costs);
  const adult = adultSegments(emissions, segments);
  const timed = timeSegments((runs) => steps.timePhones(samples, runs), emissions, segments, isWordSegment);
  return timed.flatMap(({ word, phones }, index) => (word === undefined || adult.has(segments[index]!) ? [] : phones));
}

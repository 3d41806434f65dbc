import { type Task, TASKS } from "../../contract/tasks.ts";
import { sum } from "../../maths/numbers.ts";
import { type Emissions, spanOf } from "../acoustic/emissions.ts";
import { oddestRun, voicedFrames, type VoicePrint } from "../acoustic/speakers.ts";
import { type OtherSpeech, readingOn, spikeSpan } from "./far-voices.ts";
import { isHeard, isSpokenWord, type Segment } from "./segment.ts";
import { turnsOf } from "./voices.ts";

/** Contrasts. One child reaches 3.7 at the most in `passages`, and a classmate who reads on 8 on average. */
const MAY_BE_ANOTHER = 4;
const SURELY_ANOTHER = 6;
/** With less speech before the change, the first voice is as likely to be the classmate's. */
const READER_FRAMES = 200;

/** Words of the text in a voice that is not the first one's, however near it is. Only a sure case is taken away. */
export function secondVoice(
  emissions: Emissions,
  segments: Segment[],
  task: Task,
  printsOf: (frames: number[][]) => VoicePrint[],
): OtherSpeech {
  if (TASKS[task].items === "sentence") return { spans: [] };
  const turns = turnsOf(emissions, segments.filter(isSpokenWord));
  const framesOf = ({ heard }: Segment) => voicedFrames(emissions.speech, spanOf(emissions, heard));
  const prints = printsOf(turns.map((turn) => [...new Set(turn.flatMap(framesOf))]));
  const run = oddestRun(prints);
  if (!run || run.contrast < MAY_BE_ANOTHER) return { spans: [] };
  const other = turns.slice(run.from, run.to).flat();
  const isSure =
    run.contrast >= SURELY_ANOTHER && sum(prints.slice(0, run.from).map(({ frames }) => frames)) >= READER_FRAMES;
  const said = segments.slice(segments.indexOf(other[0]!), segments.indexOf(other.at(-1)!) + 1);
  return {
    spans: isSure ? said.filter(isHeard).map(spikeSpan) : [],
    readsOn: readingOn(other, turns.slice(0, run.from).flat()),
  };
}

import { TASKS } from "../../contract/tasks.ts";
import type { Span } from "../../engine/acoustic/frames.ts";
import { COSTS, type Costs } from "../../engine/align/grammar.ts";
import { rounded, sum } from "../../maths/numbers.ts";
import { type Random, seededRandom } from "../../maths/random.ts";
import { edited } from "./edit-prompt.ts";
import { labelled } from "./labels.ts";
import { bySpeaker, followed, joinedEmissions, type Reading } from "./readings.ts";
import { type HeardTake, heardOutOfFold, type HeldOut, type Studio } from "./studio.ts";

/** How often a sentence is said twice, is printed but skipped, or is said but not printed. */
const RATES = { repeated: 0.05, skipped: 0.05, aside: 0.05 };
/** These readings hold no sounding out, lone sentences or long talk, so they cannot show what these should be. */
const UNSHOWN: string[] = ["silenceInWord", "leap", "talkPhone"] satisfies (keyof Costs)[];
const STEP = 1.25;
const ROUNDS = 2;
/** A cost moves only to place this share more of the misplaced words, so that what the readings cannot show stays. */
const LEAST_GAIN = 0.02;

/** With, for each line, the frames in which it was read, once for each time. */
type PlacedReading = Reading & { spans: Span[][] };

/** Coordinate search from `COSTS`, for the fewest misplaced words among speakers whom the heads had not heard. */
export async function fitCosts(studio: Studio, folds: HeldOut[]): Promise<Costs> {
  const random = seededRandom(1);
  const readings: PlacedReading[] = [];
  for (const held of folds) {
    for (const lot of ["sentences", "beginners"] as const) {
      const takes = (await heardOutOfFold(studio, held, lot, 0)).filter(
        ({ source }) => TASKS[source.task].items !== "list",
      );
      readings.push(...bySpeaker(takes, random).map((own) => wandering(own, random)));
    }
  }
  return searchCosts(COSTS, (costs) => sum(readings.map((reading) => misplaced(reading, costs))), studio.report);
}

export function searchCosts<T extends Record<string, number>>(
  start: T,
  lossOf: (costs: T) => number,
  report: Studio["report"],
): T {
  let best = { costs: start, loss: lossOf(start) };
  report(`The grammar's first costs misplace ${best.loss} words`);
  let moving = Object.keys(start).filter((name) => !UNSHOWN.includes(name));
  for (let round = 0; round < ROUNDS; round++) {
    moving = moving.filter((name) =>
      [STEP, 1 / STEP].some((factor) => {
        const costs = { ...best.costs, [name]: rounded(best.costs[name]! * factor, 2) };
        const loss = lossOf(costs);
        if (loss >= (1 - LEAST_GAIN) * best.loss) return false;
        report(`With ${name} at ${costs[name]}, ${loss}`);
        best = { costs, loss };
        return true;
      }),
    );
  }
  return best.costs;
}

/** A reading with miscues, by a reader who also goes back, skips lines, talks, and may stop before the end. */
function wandering(takes: HeardTake[], random: Random): PlacedReading {
  const played: HeardTake[] = [];
  let frames = 0;
  const play = (take: HeardTake) => {
    played.push(take);
    return { from: frames, to: (frames += take.speech.frames.length) };
  };
  const printed = takes.flatMap((take, index) => {
    const words = edited(labelled(take.source), random);
    const isAtEdge = takes.length > 2 && (index === 0 || index === takes.length - 1);
    if (random() < (isAtEdge ? 0.3 : RATES.aside)) {
      play(take);
      return [];
    }
    if (played.length > 0 && random() < (isAtEdge ? 0.5 : RATES.skipped)) return [{ words, spans: [] }];
    return [{ words, spans: random() < RATES.repeated ? [play(take), play(take)] : [play(take)] }];
  });
  const [lines, spans] = [printed.map(({ words }) => words), printed.map((line) => line.spans)];
  return { emissions: joinedEmissions(played), task: "passage", lines, spans };
}

/** Tries that were found where there was none, and tries that were not found. */
function misplaced(reading: PlacedReading, costs: Costs): number {
  const expected = reading.lines.flatMap((line, index) =>
    line.map(({ truth }) => new Set(truth === "omitted" ? [] : reading.spans[index])),
  );
  let unexpected = 0;
  for (const { word, heard } of followed(reading, costs).segments) {
    if (word === undefined || heard.length === 0) continue;
    const { frame } = heard[heard.length >> 1]!;
    const span = [...expected[word]!].find(({ from, to }) => from <= frame && frame < to);
    if (!span || !expected[word]!.delete(span)) unexpected++;
  }
  return unexpected + sum(expected.map(({ size }) => size));
}

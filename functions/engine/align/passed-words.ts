import { sum } from "../../maths/numbers.ts";
import type { PassageWord } from "../languages/passage.ts";
import { logLikelihood, windowOf } from "../acoustic/ctc-likelihood.ts";
import { type Costs, waysOf } from "./grammar.ts";
import type { Segment } from "./segment.ts";
import { type Emissions, spanOf } from "../acoustic/emissions.ts";
import { adultness } from "./voices.ts";

/** So many words in a row were passed over together, not left out one by one. */
export const SKIPPED_RUN_WORDS = 4;
/** Speech in the place of several words is a try at them if it has from this share of their phones to twice as many. */
const LEAST_SHARE_TRIED = 0.6;
/** In log odds. */
const SURELY_ADULT = 2;

export function couldBe(stray: Segment, word: PassageWord): boolean {
  return stray.heard.length <= word.pronunciations[0]!.length + 4;
}

/** Whether `strays` are about as long as the `passed` words would be, and not an adult's. */
export function standFor(emissions: Emissions, strays: Segment[], passed: PassageWord[]): boolean {
  const share =
    sum(strays.map(({ heard }) => heard.length)) / sum(passed.map((word) => word.pronunciations[0]!.length));
  return passed.length > 1 && share >= LEAST_SHARE_TRIED && share <= 2 && adultness(emissions, strays) < SURELY_ADULT;
}

/** Puts the words that the decoder passed over among the speech in their place. Those of a long run get no segment. */
export function withPassedWords(
  emissions: Emissions,
  words: PassageWord[],
  passed: number[],
  strays: Segment[],
  costs: Costs,
): Segment[] {
  const missed = passed.map((index) => words[index]!);
  const wereTried = standFor(emissions, strays, missed);
  if (wereTried && strays.length < passed.length) return sharedOut(emissions, words, passed, strays);

  const segments: Segment[] = [];
  let rest = strays;
  const due = wereTried ? passed : outsideRuns(words, passed);
  due.forEach((word, index) => {
    const labels = waysOf(words[word]!, emissions.phones)[0]!;
    const fit = ({ heard }: Segment) =>
      logLikelihood(windowOf(emissions.posteriors, spanOf(emissions, heard)), labels) + costs.asidePhone * heard.length;
    const spare = rest.slice(0, Math.max(1, rest.length - (due.length - 1 - index)));
    const [best] = spare.filter((stray) => couldBe(stray, words[word]!)).sort((a, b) => fit(b) - fit(a));
    const at = best ? rest.indexOf(best) : -1;
    segments.push(...rest.slice(0, Math.max(at, 0)), { word, labels, heard: best?.heard ?? [] });
    rest = rest.slice(at + 1);
  });
  return [...segments, ...rest];
}

/** Unbroken speech gives no word boundaries, so each word gets its share of the phones. */
function sharedOut(emissions: Emissions, words: PassageWord[], passed: number[], strays: Segment[]): Segment[] {
  const heard = strays.flatMap((stray) => stray.heard);
  const ways = passed.map((word) => waysOf(words[word]!, emissions.phones)[0]!);
  const edge = (count: number) => Math.round((heard.length * ways.slice(0, count).flat().length) / ways.flat().length);
  return passed.map((word, at) => ({ word, labels: ways[at]!, heard: heard.slice(edge(at), edge(at + 1)) }));
}

function outsideRuns(words: PassageWord[], passed: number[]): number[] {
  const lineLength = (line: number) => words.filter((word) => word.line === line).length;
  return [...Map.groupBy(passed, (index) => words[index]!.line)].flatMap(([line, onLine]) => {
    const isSkipped = onLine.length >= SKIPPED_RUN_WORDS || (onLine.length > 1 && onLine.length === lineLength(line));
    return isSkipped ? [] : onLine;
  });
}

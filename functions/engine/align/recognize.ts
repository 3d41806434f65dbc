import { sum } from "../../maths/numbers.ts";
import type { PassageWord } from "../languages/passage.ts";
import { decode } from "./decode.ts";
import type { Costs } from "./grammar.ts";
import { isWordSegment, type Segment } from "./segment.ts";
import { segmentsOf } from "./segments.ts";
import type { Emissions } from "../acoustic/emissions.ts";

const FEWEST_PHONES = 20;
const LEAST_SHARE = 0.3;
/** The best text must explain this many times as much as the next. */
const LEAD = 1.5;
/** Following a reader through a text is costly, so it is done only for the texts that share most runs of phones. */
const TEXTS_FOLLOWED = 5;

/** The phones that were heard just where a word of the text has them. */
export function matchedPhones({ labels, heard }: Segment): number {
  return heard.filter(({ label, expected }) => expected !== undefined && label === labels[expected]).length;
}

/** The index of the text that was read, unless none was or two fit alike. */
export function recognizeText(emissions: Emissions, texts: PassageWord[][], costs: Costs): number | undefined {
  const { labelsOf, labelCount } = emissions.phones;
  const triples = (labels: number[]) =>
    labels.slice(2).map((label, at) => (labels[at]! * labelCount + labels[at + 1]!) * labelCount + label);
  const heard = new Set(triples(emissions.spikes.map(({ label }) => label)));
  const likely = texts
    .map((words, index) => {
      // Only as far as this reader can have come, or a long text would win by chance.
      const labels = labelsOf(words.flatMap(({ pronunciations }) => pronunciations[0]!));
      const opening = labels.slice(0, FEWEST_PHONES + 2 * emissions.spikes.length);
      return { index, words, shared: heard.intersection(new Set(triples(opening))).size };
    })
    .sort((a, b) => b.shared - a.shared)
    .slice(0, TEXTS_FOLLOWED);
  const [best, next] = likely
    .map(({ words, index }) => {
      const segments = segmentsOf(emissions, words, decode(emissions, { words, task: "passage" }, costs), costs);
      return { index, matched: sum(segments.filter(isWordSegment).map(matchedPhones)) };
    })
    .sort((a, b) => b.matched - a.matched);
  const needed = Math.max(FEWEST_PHONES, LEAST_SHARE * emissions.spikes.length, LEAD * (next?.matched ?? 0));
  return best && best.matched >= needed ? best.index : undefined;
}

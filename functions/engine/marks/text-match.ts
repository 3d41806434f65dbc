import type { ScoredPart } from "../../contract/score.ts";
import { TASKS } from "../../contract/tasks.ts";
import { isReadCorrectly } from "./parts.ts";
import { mean, sum } from "../../maths/numbers.ts";
import type { LanguagePack } from "../languages/language-pack.ts";
import type { Analysis } from "./analysis.ts";
import { posteriorAt } from "../acoustic/posteriors.ts";
import { matchedPhones } from "../align/recognize.ts";
import type { Emissions } from "../acoustic/emissions.ts";

/** Of the phones that the reader said, the share that must be the text's. Unrelated speech matches a tenth or so. */
const LEAST_MATCH = 0.3;
const LEAST_MATCH_IN_SENTENCE = 0.25;
/** Children match over 0.85 of their own text, and up to 0.5 of one with the same kinds of sentence. */
const SURE_MATCH = 0.6;
const SURE_RIGHT = 0.75;
const TELLING_PHONES = 60;
const FEWEST_WORDS = 3;
const MOST_TALK_PHONES = 120;
/** So many right words in a row are the text, whatever else was said, unless two texts only share a sentence. */
const SURE_RUN_WORDS = 6;
const LEAST_RIGHT_WITH_RUN = 0.5;
/** Under this mean confidence in its phones, a sentence that hardly matches is poorly read, not another sentence. */
const CLEAR_PHONES = 0.72;

/** Whether the reading is of this text. A weak reader and a reader of a similar text both match it in part. */
export function textMatch({ emissions, prompt, attempts, verdicts, parts }: Analysis): "same" | "unsure" | "different" {
  const own = attempts.filter(({ isAdult }) => !isAdult);
  const said = sum(own.map(({ phones }) => phones.length));
  const matched = sum(own.flatMap((each) => verdicts.get(each)?.evidence.segment ?? []).map(matchedPhones));
  if (matched === 0) return "different";
  const rights = rightsOf(parts);
  const hasRun = mean(rights) >= LEAST_RIGHT_WITH_RUN && rights.join("").includes("1".repeat(SURE_RUN_WORDS));
  if (TASKS[prompt.task].items === "sentence") {
    const isSame = hasRun || matched >= said * LEAST_MATCH_IN_SENTENCE || confidenceOf(emissions) < CLEAR_PHONES;
    return isSame ? "same" : "different";
  }
  if (!hasRun && matched < said * LEAST_MATCH) {
    // A child may read the first few words, and then only talk. Words from further on are a phrase that two texts share.
    const hasBegun = parts[0]!.mark !== "not-reached" && sum(rights) >= FEWEST_WORDS && mean(rights) >= SURE_RIGHT;
    return hasBegun && said < MOST_TALK_PHONES ? "unsure" : "different";
  }
  return said >= TELLING_PHONES && isPartMatch(matched / said, parts) ? "unsure" : "same";
}

/** `share` is of the phones said, those that are the text's. */
export function isPartMatch(share: number, parts: ScoredPart[]): boolean {
  return share < SURE_MATCH && mean(rightsOf(parts)) < SURE_RIGHT;
}

function rightsOf(parts: ScoredPart[]): number[] {
  return parts.filter(({ mark }) => mark !== "not-reached").map(({ mark }) => Number(isReadCorrectly(mark)));
}

function confidenceOf({ spikes, posteriors }: Emissions): number {
  return mean(spikes.map(({ frame, label }) => posteriorAt(posteriors, frame, label)));
}

/** Fewer phones cannot show a language. */
const LANGUAGE_PHONES = 50;
/** The heads are this sure only of English phones. */
const SURELY_ENGLISH = 0.86;
const LEAST_ENGLISH_SHARE = 0.35;
const LONGEST_WORD_PHONES = 8;

/** Whether few of the phones heard spell English words that any language would not yield by chance. */
export function soundsForeign(emissions: Emissions, language: LanguagePack): boolean {
  if (emissions.spikes.length < LANGUAGE_PHONES || confidenceOf(emissions) > SURELY_ENGLISH) return false;
  const phones = emissions.phones.phonesOf(emissions.spikes.map(({ label }) => label));
  // At [n], the most of the first n phones that words can cover.
  const covered = [0];
  for (let end = 1; end <= phones.length; end++) {
    let most = covered[end - 1]!;
    for (let length = 3; length <= Math.min(end, LONGEST_WORD_PHONES); length++) {
      const perMillion = language.wordsSounding(phones.slice(end - length, end))[0]?.perMillion ?? 0;
      if (perMillion >= (length === 3 ? 300 : 20)) most = Math.max(most, covered[end - length]! + length);
    }
    covered.push(most);
  }
  return covered.at(-1)! < LEAST_ENGLISH_SHARE * phones.length;
}

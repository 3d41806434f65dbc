import type { Language } from "../../contract/score.ts";
import { type Task, TASKS } from "../../contract/tasks.ts";
import { lookUp } from "./english/lexicon.ts";

/** A text with this share of everyday English words is English, whatever else it has. */
const ENGLISH_SHARE = 0.9;
const EVERYDAY_PER_MILLION = 3;
const FEWEST_WORDS = 3;
/** On the detector's scale of 0-1: the least for a language, and its least lead over English. */
const LEAST_SCORE = 0.6;
const LEAST_LEAD = 0.21;
/** A word with a capital, unless a full stop before it accounts for that. */
const NAME = /(?<!\. )\p{Lu}\p{Ll}{2,}/gu;
const SYLLABLES = /[aeiou][^aeiou]+(?:[aiou]|e.)|[^a-z]/;

/** The language that a text is written in. Letters, names and nonsense words have none, and are taken for English. */
export async function noticeLanguage(text: string, task: Task): Promise<Language> {
  const { items, unit, given } = TASKS[task];
  const all = text.normalize().match(/\p{L}+/gu) ?? [];
  if (all.filter((word) => !/\p{Script=Latin}/u.test(word)).length > all.length / 2) return "other";
  if (unit === "letter" || (unit === "sound" && given === "printed")) return "english";

  // A list is often typed with a capital on every line.
  const unnamed = items === "list" ? text.normalize() : text.normalize().replaceAll(NAME, "");
  const words = unnamed.toLowerCase().match(/\p{L}+/gu) ?? [];
  const isEveryday = (word: string) => lookUp(word)?.isCommon && lookUp(word)!.perMillion >= EVERYDAY_PER_MILLION;
  if (new Set(words).size < FEWEST_WORDS || words.filter(isEveryday).length >= ENGLISH_SHARE * words.length)
    return "english";
  // Nonsense words to decode mostly have one syllable, and can look like any language.
  if (items === "list" && words.filter((word) => SYLLABLES.test(word)).length < words.length / 2) return "english";

  // Most English texts are spared the loading of its tables.
  const { eld } = await import("eld/small");
  const found = eld.detect(words.join(" "));
  const { [found.language]: score = 0, en = 0 } = found.getScores();
  if (!found.isReliable() || score < LEAST_SCORE || score - en < LEAST_LEAD) return "english";
  return found.language === "es" ? "spanish" : "other";
}

import type { Phone } from "../../../contract/score.ts";
import { arpabet, isVowel, type Pronunciation } from "../phones.ts";
import { applyRules, soundRule, type Site } from "./sound-rules.ts";
import { wordsSounding } from "./words-sounding.ts";

/** How function words sound when unstressed, beyond what the dictionary lists. */
// oxfmt-ignore
const WEAK_FORMS = new Map(Object.entries({
  a: "IH", am: "AH M", an: "IH N", and: "AH N, AE N, IH N, N", are: "ER", as: "AH Z, IH Z", at: "AH T, IH T",
  because: "B IH K AH Z", been: "B EH N", but: "B AH", can: "K IH N, K N", could: "K AH D", do: "D AH",
  for: "F ER", from: "F ER M", had: "HH AH D, AH D", has: "HH AH Z, AH Z", have: "HH AH V, AH V", he: "IY",
  her: "ER", him: "IH M", his: "IH Z", "i'll": "AA L", in: "AH N", into: "IH N T AH", is: "AH Z", it: "AH T",
  just: "JH AH S, JH IH S", must: "M AH S", of: "AH", or: "ER", our: "AA R", should: "SH AH D", than: "DH IH N",
  that: "DH AH T, DH IH T, DH EH T", the: "DH IH", their: "DH ER", them: "AH M", there: "DH ER", to: "T AH, T IH, D AH",
  was: "W AH Z, W IH Z", "we'll": "W IH L", "we're": "W ER", what: "W AA T", will: "W AH L", would: "W AH D",
  you: "Y AH, Y IH", your: "Y ER", "you're": "Y ER, Y AO R",
}));

const isFlapped = ({ before, after, isBeforeStress }: Site) =>
  (isVowel(before) || before === "R") && isVowel(after) && !isBeforeStress;
const unstressed = ({ isStressed }: Site) => !isStressed;

/** Differences that most Americans do not hear, so the words they join ("cot", "caught") are the same word to the ear. */
const MERGERS = [
  soundRule("AO", "AA", ({ after }) => after !== "R"),
  soundRule("AA", "AO", ({ after, isStressed }) => isStressed && after !== "R"),
  soundRule("T", "D", isFlapped),
  soundRule("AE R", "EH R"),
  soundRule("AY R", "AY ER", ({ after }) => !isVowel(after)),
  soundRule("IY R", "IH R"),
  soundRule("IH R", "IY R", ({ isStressed }) => isStressed),
  soundRule("IH", "AH", (site) => unstressed(site) && site.after !== "NG"),
  soundRule("AH", "IH", (site) => unstressed(site) && site.after !== undefined && site.after !== "L"),
];

const isBetweenConsonants = ({ before, after }: Site) =>
  before !== undefined && before !== "R" && !isVowel(before) && !isVowel(after) && after !== "R" && after !== "W";
const isInEdEnding = ({ word, after }: Site) => after === undefined && word.endsWith("ed");

function shortcuts(isBeforeConsonant: boolean) {
  const isElided = (site: Site) =>
    isBetweenConsonants(site) &&
    !isInEdEnding(site) &&
    (site.after !== undefined || isBeforeConsonant || site.word.endsWith("n't"));
  const isSqueezed = (site: Site) => unstressed(site) && site.stress.slice(0, site.index).includes(1);
  return [
    soundRule("T", "", isElided),
    soundRule("D", "", isElided),
    soundRule("N T", "N", ({ before, after, isBeforeStress }) => isVowel(before) && isVowel(after) && !isBeforeStress),
    soundRule("S K T", "S T"),
    soundRule(
      "ER",
      "R",
      (site) => isSqueezed(site) && !isVowel(site.before) && isVowel(site.after) && !site.isBeforeStress,
    ),
    soundRule("AH L", "L", (site) => isSqueezed(site) && isVowel(site.after) && !site.isBeforeStress),
    soundRule("IH NG", "IH N", (site) => unstressed(site) && site.after === undefined && site.index > 1),
    soundRule("UH R", "AO R"),
  ];
}
const SHORTCUTS = { beforeConsonant: shortcuts(true), otherwise: shortcuts(false) };

/** So usual ("ask me", "desk lamp") that it is no error even where it makes another word. */
const SILENT_K = soundRule("K", "", ({ before, after }) => before === "S" && after === undefined);

const MOST_OF_A_KIND = 3;
/** A child who says a word rarer than this has hardly mistaken the printed word for it. */
const KNOWN_PER_MILLION = 2;

export function mergedForms(word: string, way: Pronunciation): Phone[][] {
  return applyRules(word, way, MERGERS, MOST_OF_A_KIND);
}

/** What fluent native readers say in running speech, less any form that is another word ("mine" for "mind"). */
export function runningForms(word: string, way: Pronunciation, isBeforeConsonant: boolean): Phone[][] {
  const rules = isBeforeConsonant ? SHORTCUTS.beforeConsonant : SHORTCUTS.otherwise;
  const isOtherWord = (phones: Phone[]) =>
    wordsSounding(phones).some((real) => real.word !== word && real.perMillion >= KNOWN_PER_MILLION);
  const forms = applyRules(word, way, rules, MOST_OF_A_KIND).filter((phones) => !isOtherWord(phones));
  return isBeforeConsonant ? [...forms, ...applyRules(word, way, [SILENT_K], 1)] : forms;
}

export function weakForms(word: string): Phone[][] {
  return (WEAK_FORMS.get(word)?.split(", ") ?? []).map((form) => arpabet(form).phones);
}

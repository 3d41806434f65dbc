import { type NoticeWording, sameLanguage } from "../../../functions/contract/settings.ts";
import { FAMILY_WORDS, type FamilyWords } from "./family-words.ts";
import { NOTICE_WORDS } from "./notice-words.ts";

export interface Headings {
  words: typeof NOTICE_WORDS.en;
  family: FamilyWords;
}

const fill = (phrase: string, values: Record<string, string | number>) =>
  phrase.replaceAll(/\{(\w+)\}/g, (hole, name: string) => String(Object.hasOwn(values, name) ? values[name] : hole));

/** The English headings, each put through `say`. */
function translated(say: (english: string) => string, locale: string): Headings {
  const [words, family] = [NOTICE_WORDS.en, FAMILY_WORDS.en];
  const each = <Texts extends Record<string, string>>(texts: Texts) =>
    Object.fromEntries(Object.entries(texts).map(([key, text]) => [key, say(text)])) as Texts;
  const { title, result, support, date } = words;
  const { measure, goalIs, units } = family;
  const plain = each({ title, result, support, date });
  const { to, preK, kindergarten, grade, phase, basis } = each({
    to: words.to("{name}"),
    preK: family.grade(-1),
    kindergarten: family.grade(0),
    grade: "Grade {grade}",
    phase: "Tier {tier}, from {from} to {to}. Weeks between checks of progress: {weeks}.",
    basis: family.basis("{measures}", "{sources}"),
  });
  return {
    words: {
      ...words,
      ...plain,
      levels: each(words.levels),
      signatures: words.signatures.map(say),
      to: (name) => fill(to, { name }),
      phase: (tier, from, until, weeks) => fill(phase, { tier, from, to: until, weeks }),
    },
    family: {
      ...family,
      ...each({ measure, goalIs, units }),
      locale,
      seasons: each(family.seasons),
      measures: each(family.measures),
      languages: each(family.languages),
      sources: each(family.sources),
      provisional: each(family.provisional),
      grade: (number) => [preK, kindergarten][number + 1] ?? fill(grade, { grade: number }),
      basis: (measures, sources) => fill(basis, { measures, sources }),
    },
  };
}

/** All that a notice says besides the district's own text. */
export function englishHeadings(): string[] {
  const phrases: string[] = [];
  translated((english) => (phrases.push(english), english), "en");
  return phrases;
}

/** For dates, lists and screen readers. A language without a two-letter code keeps the English ones. */
function localeOf(language: string): string {
  const names = new Intl.DisplayNames("en", { type: "language", fallback: "none" });
  const letters = "abcdefghijklmnopqrstuvwxyz".split("");
  const codes = letters.flatMap((first) => letters.map((second) => first + second));
  const code = codes.find((each) => sameLanguage(names.of(each) ?? "", language));
  return code ? `${code}-u-ca-gregory` : FAMILY_WORDS.en.locale;
}

export const ownHeadings = (own: NoticeWording[], language: string) =>
  own.find((each) => each.headings && sameLanguage(each.language, language))?.headings;

/** Earmark's own in English and Spanish. In another language they are the district's, and English where it gave none. */
export function headingsIn(own: NoticeWording[], language: string): Headings {
  const given = ownHeadings(own, language);
  if (given) return translated((english) => given[english] ?? english, localeOf(language));
  const code = sameLanguage(language, "Spanish") ? "es" : "en";
  return { words: NOTICE_WORDS[code], family: FAMILY_WORDS[code] };
}

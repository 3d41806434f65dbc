import type { PhonicsCategory } from "../../../contract/knowledge.ts";
import type { Phone } from "../../../contract/score.ts";
import { isVowel } from "../phones.ts";
import { mappingId, type PhonicsUnit } from "../phonics.ts";

/** How phonics programmes write each vowel. */
// oxfmt-ignore
const VOWELS: Record<string, string> = {
  AA: "ŏ", AE: "ă", AH: "ŭ", AO: "aw", AW: "ow", AY: "ī", EH: "ĕ", ER: "er",
  EY: "ā", IH: "ĭ", IY: "ē", OW: "ō", OY: "oy", UH: "o͝o", UW: "o͞o",
};
const OTHER_SOUNDS: Record<string, string> = { DH: "th (voiced)", HH: "h", JH: "j" };
const R_CONTROLLED: Record<string, string> = {
  "AA R": "ar",
  "AO R": "or",
  "EH R": "air",
  "IH R": "eer",
  "IY R": "eer",
};
const SHORT = new Set(["a=AE", "e=EH", "i=IH", "o=AA", "o=AO", "u=AH", "y=IH"]);
const LONG = /^(a(_e)?=EY|e(_e)?=IY|i(_e)?=AY|o(_e)?=OW|u(_e)?=(Y )?UW|y(_e)?=(AY|IY))$/;

export function categoryOf({ letters, phones }: PhonicsUnit): PhonicsCategory {
  const spelt = mappingId(letters, phones);
  if (letters.startsWith("-")) return "endings";
  if (!phones.some(isVowel)) return consonantCategory(letters, phones.length);
  if (phones.includes("ER") || phones.at(-1) === "R") return "r-controlled";
  if (LONG.test(spelt)) return letters.endsWith("_e") ? "silent-e" : "long-vowels";
  if (SHORT.has(spelt)) return "short-vowels";
  return /^([aeiou][aeiouwy]+(gh)?|igh)$/.test(letters.replace("_e", "")) ? "vowel-teams" : "other";
}

function consonantCategory(letters: string, sounds: number): PhonicsCategory {
  if (/^([^aeiou])\1?$/.test(letters)) return "consonants";
  if (/^(sh|ch|th|wh|ph|gh|ck|ng|qu|kn|wr|gn|mb|tch|dge?)$/.test(letters)) return "digraphs";
  if (/^[^aeiou]e$/.test(letters)) return "consonants";
  return sounds > 1 ? "blends" : "other";
}

export function written(phones: Phone[]): string {
  const sounds = phones.map((phone) => VOWELS[phone] ?? OTHER_SOUNDS[phone] ?? phone.toLowerCase());
  return R_CONTROLLED[phones.join(" ")] ?? sounds.join("");
}

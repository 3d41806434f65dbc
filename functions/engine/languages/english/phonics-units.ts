import type { Phone } from "../../../contract/score.ts";
import { isVowel } from "../phones.ts";
import type { PhonicsUnit } from "../phonics.ts";
import { alignSpelling } from "./align-spelling.ts";

export function unitsOf(word: string, phones: Phone[]): PhonicsUnit[] {
  // Numerals and abbreviations (1492, Dr., TV) are not read by their letters' sounds.
  const isDecodable = /^[\p{L}'-]+$/u.test(word) && /[aeiouy]/.test(word) && phones.length <= word.length + 1;
  if (!isDecodable || phones.length === 0) return [];

  const sounded = alignSpelling(word, phones)
    .filter((unit) => unit.phones.length > 0)
    .map((unit) => ({ letters: unit.grapheme, phones: unit.phones }));
  const { stem, ending } = splitEnding(word, sounded);
  return [...joinBlends(stem), ...ending];
}

const hasVowel = (unit: PhonicsUnit) => unit.phones.some(isVowel);
const lettersOf = (units: PhonicsUnit[]) => units.map((unit) => unit.letters).join("");
const phonesOf = (units: PhonicsUnit[]) => units.flatMap((unit) => unit.phones);

/** Each ending with the ways in which it is said. */
const ENDINGS = new Map([
  ["ing", ["IH NG"]],
  ["tion", ["SH AH N"]],
  ["ness", ["N AH S", "N IH S"]],
  ["less", ["L AH S", "L IH S"]],
  ["ful", ["F AH L"]],
  ["est", ["AH S T", "IH S T"]],
  ["ly", ["L IY"]],
  ["le", ["AH L"]],
  ["ed", ["IH D", "AH D", "D", "T"]],
  ["es", ["IH Z", "AH Z"]],
  ["s", ["S", "Z"]],
]);

/** As in this, was, famous, yes and horse. */
const ONLY_SEEMS_PLURAL = /((^|[^aeiou])[aiu]s|ous|^yes|se)$/;

function splitEnding(word: string, units: PhonicsUnit[]): { stem: PhonicsUnit[]; ending: PhonicsUnit[] } {
  for (let start = Math.max(1, units.length - 3); start < units.length; start++) {
    const stem = units.slice(0, start);
    const letters = lettersOf(units.slice(start));
    const phones = phonesOf(units.slice(start));
    const isEnding = ENDINGS.get(letters)?.includes(phones.join(" ")) && stem.some(hasVowel);
    if (isEnding && !(letters === "s" && ONLY_SEEMS_PLURAL.test(word))) {
      return { stem, ending: [{ letters: `-${letters}`, phones }] };
    }
  }
  return { stem: units, ending: [] };
}

/** The consonants before the first vowel, or after the last, are taught as one blend. */
function joinBlends(units: PhonicsUnit[]): PhonicsUnit[] {
  const first = units.findIndex(hasVowel);
  if (first < 0) return units;
  const last = units.findLastIndex(hasVowel);
  const blend = (run: PhonicsUnit[]) => (run.length < 2 ? run : [{ letters: lettersOf(run), phones: phonesOf(run) }]);
  return [...blend(units.slice(0, first)), ...units.slice(first, last + 1), ...blend(units.slice(last + 1))];
}

import type { Phone } from "../../../contract/score.ts";
import { type Task, TASKS } from "../../../contract/tasks.ts";
import type { Alphabet, WrittenAnswer } from "../alphabet.ts";
import type { PassageWord } from "../passage.ts";
import { arpabet, isVowel, soundKey } from "../phones.ts";
import { spelledOut } from "./letter-names.ts";
import { letterSounds } from "./letter-sounds.ts";
import { isCommonWord } from "./lexicon.ts";
import { parsePassage } from "./parse-passage.ts";
import { phonicsReading } from "./phonics.ts";
import { plainSpelling, pronounce } from "./pronounce.ts";
import { respell } from "./respell.ts";

const LETTERS = "abcdefghijklmnopqrstuvwxyz".split("");
const SHORT_VOWELS = arpabet("AE EH IH AA AH").phones;
const DIGITS = "0123456789".split("");

/** Pairs whose letters look alike, that differ in voicing or one step of place, or that one letter can stand for. */
const ALIKE =
  `B D, B P, D P, P K, M N, M W, N HH, N AH, F T, G JH, K S, W Y, W D, T D, K G, F V, S Z, CH JH, CH SH, S SH, F TH,
  R L, R W, N NG, IH EH, EH AE, AE AH, AH AA, AE EY, EH IY, IH AY, AA OW, AH UW`
    .split(/,\s+/)
    .map((pair) => arpabet(pair).phones);

/** How people spell names and vowels that phonics would read otherwise. */
// oxfmt-ignore
const SPELLED = new Map(Object.entries({
  ah: "AA", eh: "EH", ih: "IH", uh: "AH", oh: "OW", ee: "IY", oo: "UW", uu: "UH", gee: "JH IY", aitch: "EY CH", cue: "K Y UW",
  ar: "AA R", es: "EH S", doubleu: "D AH B AH L Y UW", ā: "EY", ē: "IY", ī: "AY", ō: "OW", ū: "UW",
}));

const nameOf = (character: string) =>
  /\d/.test(character) ? parsePassage(character).words[0]!.pronunciations[0]! : spelledOut(character).phones;
const namesOf = (characters: string[]) => new Map(characters.map((each) => [each, nameOf(each)]));
let names: Map<string, Phone[]> | undefined;
const allNames = () => (names ??= namesOf([...LETTERS, ...DIGITS]));
const SOUND_OF = new Map(LETTERS.map((letter) => [letter, letterSounds(letter)[0]!.phones]));

export const ALPHABET: Alphabet = {
  mistakenFor: (phone) => ALIKE.flatMap((pair) => (pair.includes(phone) ? pair.filter((each) => each !== phone) : [])),
  namesOfSound: (phone) => LETTERS.filter((letter) => SOUND_OF.get(letter)!.join() === phone).map(nameOf),
  wrongNames({ text }) {
    const sound = SOUND_OF.get(plainSpelling(text));
    const others = (sound ? LETTERS : DIGITS).map((character) => allNames().get(character)!);
    const sounded = !sound
      ? []
      : isVowel(sound[0])
        ? SHORT_VOWELS.map((vowel) => [vowel])
        : [sound, ...SHORT_VOWELS.map((vowel) => [...sound, vowel])];
    return [others, sounded].flatMap((ways) => ways.map((phones) => ({ phones, share: 1 / ways.length })));
  },
  answersIn,
  written(phones, task) {
    const named = [...allNames()].find(([, name]) => soundKey(name) === soundKey(phones))?.[0];
    const letter =
      phones.length === 1 && isVowel(phones[0]) && LETTERS.find((each) => SOUND_OF.get(each)![0] === phones[0]);
    return (TASKS[task].asksNames ? named : letter) || respell(phones);
  },
};

/** A bare letter is what the task asks for, its name or its sound. Between slashes it is always the sound. */
function answersIn(transcript: string, task: Task, items: PassageWord[]): WrittenAnswer[] {
  const { asksNames, unit } = TASKS[task];
  const printed = new Map(items.map(({ text, pronunciations }) => [plainSpelling(text), pronunciations[0]!]));
  const text = transcript
    .normalize()
    .toLowerCase()
    .replaceAll(/double[ -]?(?:you|u)\b/g, "doubleu");
  const written = [...text.matchAll(/\p{L}[\p{L}'’]*|\d+/gu)].map(({ 0: piece, index }) => {
    const letters = plainSpelling(piece).replace(/^(.)\1+$/, "$1");
    const isName = /\d/.test(piece) || (asksNames && piece.length === 1 && text[index - 1] !== "/");
    const spelled = SPELLED.get(piece);
    const asItem = unit === "sound" && letters.length > 1 ? printed.get(letters) : undefined;
    const phones = isName
      ? nameOf(/\d/.test(piece) ? piece : letters)
      : piece.length > 1 && LONG_VOWEL.test(piece)
        ? withLongVowels(piece)
        : (asItem ?? (spelled ? arpabet(spelled).phones : soundsWritten(letters, unit === "sound")));
    return { phones, isJoined: /\S[-‐–]\/?$/.test(text.slice(Math.max(0, index - 3), index)) };
  });
  return written.filter(({ phones }) => phones.length > 0);
}

/** "sh", "buh", "ish", a word, or the start of one, whose vowel is short: "fi". */
function soundsWritten(letters: string, mayBePart: boolean): Phone[] {
  const [, onset, vowel] = /^([^aeiou]*)(uh|[aeiou])?$/.exec(letters) ?? [];
  const isPart = onset !== undefined && (onset === "" || vowel === "uh" || (vowel ? mayBePart : !/.y$/.test(onset)));
  if (isPart) return [onset, vowel?.[0] ?? ""].flatMap((piece) => letterSounds(piece)[0]!.phones);
  // The "is" of "hiss" is not the word.
  return isCommonWord(letters) && !(mayBePart && letters.length < 3)
    ? pronounce(letters)[0]!
    : phonicsReading(letters).phones;
}

const LONG_VOWEL = /([āēīōū])/;

/** "sīg" and "bīke": a marked vowel is long, and the letters around it have their usual sounds. */
function withLongVowels(written: string): Phone[] {
  const pieces = written.replace(/(?<=[āēīōū].+)e$/, "").split(LONG_VOWEL);
  return pieces.flatMap((piece) => {
    if (LONG_VOWEL.test(piece)) return arpabet(SPELLED.get(piece)!).phones;
    return piece === "y" ? SOUND_OF.get(piece)! : phonicsReading(piece).phones;
  });
}

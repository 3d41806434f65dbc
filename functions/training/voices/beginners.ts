import { type Phone, PHONES } from "../../contract/score.ts";
import { parsePassage } from "../../engine/languages/english/parse-passage.ts";
import { isVowel } from "../../engine/languages/phones.ts";
import { between, pick, type Random, seededRandom } from "../../maths/random.ts";
import { kokoro } from "./kokoro.ts";
import { knownWords, readAsBeginner } from "./misread.ts";
import { piper } from "./piper.ts";
import SENTENCES from "./sentences.json" with { type: "json" };
import type { WordToSay } from "./symbols.ts";
import type { Voice } from "./voice.ts";
import { FOLDS, type Source, type Utterance } from "../corpus/corpus.ts";

/**
 * For each fold, American voices and the British ones that are blended into them. Kokoro's eight other English voices
 * are left for measuring.
 */
const KOKORO_VOICES = [
  { american: ["af_alloy", "am_adam", "af_alloy", "am_santa"], british: ["bf_alice"] },
  { american: ["af_jessica", "am_echo"], british: ["bf_emma", "bm_daniel"] },
  { american: ["af_river", "am_eric", "af_river", "am_onyx"], british: ["bf_isabella"] },
  { american: ["af_sky", "am_fenrir"], british: ["bm_fable", "bm_george"] },
  { american: ["af_nicole", "am_liam"], british: ["bf_lily", "bm_lewis"] },
];
/** Piper has one voice, so it is in one fold. */
const PIPER_FOLD = 0;

const READERS = { kokoro: 45, piper: 30 };
export type Synthesizer = keyof typeof READERS;
export const SYNTHETIC_READERS = (["kokoro", "piper"] as const).flatMap((synthesizer) =>
  Array.from({ length: READERS[synthesizer] }, (_, number) => [synthesizer, number] as const),
);

const BREATHS = 7;
const SENTENCES_IN_A_BREATH = 2;
const LIST_WORDS = 7;

/**
 * A synthetic reader who makes a beginner's errors, in sentences and then in a list. A head can guess a phone of a
 * well-read sentence from its neighbours; here, as in a child's misreading, it has to hear it.
 */
export async function beginner(synthesizer: Synthesizer, number: number, rated: Utterance[]): Promise<Source[]> {
  const random = seededRandom(number + (synthesizer === "piper" ? READERS.kokoro : 0));
  const fold = synthesizer === "piper" ? PIPER_FOLD : number % FOLDS.length;
  const pitch = random() < 0.5 ? 1 : between(random, 1.08, 1.25);
  const voice =
    synthesizer === "piper"
      ? piper({ pitch, rate: between(random, 0.7, 1.05) })
      : kokoro(blend(fold, Math.floor(number / FOLDS.length), random), { pitch, rate: between(random, 0.9, 1.1) });
  const reader = { set: "synthetic", speaker: `${synthesizer}-${number}`, fold, pitch } as const;

  // A fold has its own sentences, or a head would know those that its held-out voices read.
  const own = SENTENCES.filter((_, index) => index % FOLDS.length === fold);
  const theirs = rated.filter((each) => each.fold === fold).map(({ text }) => text.toLowerCase().replace(/\W*$/, "."));
  const sentence = () => pick(random, random() < (synthesizer === "piper" ? 0.25 : 0.7) ? own : theirs);
  const sources: Source[] = [];
  for (let breath = 0; breath < BREATHS; breath++) {
    const text = Array.from({ length: SENTENCES_IN_A_BREATH }, sentence).join(" ");
    const words = parsePassage(text).words.map((word) => readAsBeginner(word, random));
    sources.push({ ...reader, task: "passage", text, ...(await said(voice, words)) });
  }
  for (let list = 0; list < (synthesizer === "piper" ? 3 : 1); list++) {
    const text =
      Array.from({ length: LIST_WORDS }, () => (random() < 0.3 ? nonword(random) : pick(random, knownWords()))).join(
        ". ",
      ) + ".";
    const words = parsePassage(text, { task: "word-list" }).words.map((word) => readAsBeginner(word, random));
    const alone = words.map((word) => ({ ...word, breakAfter: "sentence" as const, isFunctionWord: false }));
    sources.push({ ...reader, task: "word-list", text, ...(await said(voice, alone)) });
  }
  if (synthesizer === "piper") {
    for (let sound = 0; sound < 4; sound++)
      sources.push({ ...reader, task: "word-list", text: "", ...(await said(voice, [loneSound(random)])) });
  }
  return sources;
}

async function said(voice: Voice, words: WordToSay[]): Promise<Pick<Source, "samples" | "said">> {
  const samples = await voice(words.filter(({ phones }) => phones.length > 0));
  return { samples, said: words.map(({ phones }) => [...phones]) };
}

function blend(fold: number, turn: number, random: Random): Record<string, number> {
  const { american, british } = KOKORO_VOICES[fold]!;
  const main = american[turn % american.length]!;
  const share = between(random, 0, 0.45);
  return { [main]: 1 - share, [pick(random, [...american.filter((name) => name !== main), ...british])]: share };
}

function nonword(random: Random): string {
  return ["bdfghjklmnprstvwyz", "aeiou", "bdfgklmnptvz"].map((letters) => pick(random, letters.split(""))).join("");
}

function loneSound(random: Random): WordToSay {
  const phone = pick(random, PHONES);
  const phones: Phone[] = isVowel(phone) || random() < 0.4 ? [phone] : [phone, "AH"];
  return { phones, stress: phones.map((each) => Number(isVowel(each))), breakAfter: "sentence" };
}

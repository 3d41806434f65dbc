import type { Phone } from "../../../contract/score.ts";
import { ARTICULATION } from "../../languages/articulation.ts";
import { freeLogLikelihood, logLikelihood, windowOf } from "../../acoustic/ctc-likelihood.ts";
import type { Span } from "../../acoustic/frames.ts";
import type { Analysis } from "../../marks/analysis.ts";
import type { Posteriors } from "../../acoustic/posteriors.ts";
import type { HeardPhone } from "../../align/segment.ts";
import type { Emissions } from "../../acoustic/emissions.ts";
import type { Attempt } from "../../align/attempt.ts";
import { phonesSaid } from "../../marks/mark-efforts.ts";
import { sum } from "../../../maths/numbers.ts";
import { isVowel, soundKey } from "../../languages/phones.ts";
import type { Dictionaries } from "../../languages/language-pack.ts";
import type { ReachedWord } from "./reached-words.ts";
import type { Delivery, Verification, WordEvidence } from "./word-features.ts";

/** No form is less likely than the garbage model by more nats than this, nor is an empty dictionary. */
const FURTHEST_NATS = 30;
/** The paper's screen moved on after this long. */
const LONGEST_WAIT_MS = 5000;
const SHORTEST_WORD_MS = 30;

const NOTHING_SAID: Verification = {
  recognized: { acceptable: false, readingError: false, spanish: false },
  logLikelihoods: { acceptable: -FURTHEST_NATS, readingError: -FURTHEST_NATS, spanish: -FURTHEST_NATS, garbage: 0 },
};

/** All the frames between the sounds on either side. */
function spanOf({ spikes, speech }: Emissions, heard: HeardPhone[]): Span {
  const from = spikes.findLast(({ to }) => to <= heard[0]!.frame)?.to ?? 0;
  return { from, to: spikes.find((spike) => spike.from > heard.at(-1)!.frame)?.from ?? speech.frames.length };
}

/** The recognition dictionary's likeliest form is the one recognized. The garbage model is the best free path. */
export function verify(window: Posteriors, dictionaries: Dictionaries): Verification {
  const garbage = freeLogLikelihood(window);
  const scores = new Map(
    dictionaries.recognition.map((form) => [soundKey(form), logLikelihood(window, window.phones.labelsOf(form))]),
  );
  const best = (forms: Phone[][]) => Math.max(...forms.map((form) => scores.get(soundKey(form))!));
  const [acceptable, readingError, spanish] = [
    best(dictionaries.acceptable),
    best(dictionaries.readingError),
    best(dictionaries.spanish),
  ];
  const winner = Math.max(acceptable, readingError, spanish);
  const floor = garbage - FURTHEST_NATS;
  const isRecognized = (score: number) => score === winner && score > floor;
  return {
    recognized: {
      acceptable: isRecognized(acceptable),
      readingError: isRecognized(readingError),
      spanish: isRecognized(spanish),
    },
    logLikelihoods: {
      acceptable: Math.max(acceptable, floor),
      readingError: Math.max(readingError, floor),
      spanish: Math.max(spanish, floor),
      garbage,
    },
  };
}

function isVoiced(phones: Phone[]): boolean {
  return phones.some((phone) => isVowel(phone) || ARTICULATION[phone][2] === 1);
}

type Piece = Pick<Attempt, "phones" | "start" | "end">;

/** A word that was sounded out comes apart at its breaks. */
function piecesOf({ phones, breaks }: Attempt): Piece[] {
  const shortestBreak = Math.min(...breaks);
  const firsts = [...phones.keys()].filter(
    (at) => at === 0 || phones[at]!.start - phones[at - 1]!.end >= Math.max(shortestBreak, 0.01),
  );
  return firsts
    .map((first, index) => phones.slice(first, firsts[index + 1]))
    .map((piece) => ({ phones: piece, start: piece[0]!.start, end: piece.at(-1)!.end }));
}

function deliveryOf({ otherTries, delaySeconds = 0 }: ReachedWord, said: Attempt): Delivery {
  const ms = ({ start, end }: Piece) => 1000 * (end - start);
  const others = otherTries.flatMap(piecesOf);
  const own = piecesOf(said);
  const earlier = others.filter(({ start }) => start < said.start);
  const effortMs = 1000 * (said.start - Math.min(said.start, ...earlier.map(({ start }) => start)));
  const phones = phonesSaid(said);
  return {
    partials: [...others, ...(own.length > 1 ? own : [])].map((piece) => {
      const sounds = piece.phones.map(({ phone }) => phone);
      return { phones: soundKey(sounds), voiced: isVoiced(sounds), ms: ms(piece) };
    }),
    silenceMs: Math.max(0, effortMs - sum(earlier.map(ms))) + 1000 * Math.max(0, sum(said.breaks)),
    startMs: Math.min(1000 * delaySeconds, LONGEST_WAIT_MS),
    lengthMs: Math.max(ms(said), SHORTEST_WORD_MS),
    syllables: Math.max(1, phones.filter(isVowel).length),
    phones: phones.length,
  };
}

export function wordEvidence({ emissions, prompt }: Analysis, words: ReachedWord[]): WordEvidence[] {
  return words.map((reached) => {
    const { said, word, verdict } = reached;
    const heard = verdict?.evidence.segment.heard ?? [];
    if (!said || heard.length === 0) return { verification: NOTHING_SAID, delivery: undefined };
    const window = windowOf(emissions.posteriors, spanOf(emissions, heard));
    return {
      verification: verify(window, prompt.language.dictionariesOf(word, prompt.task)),
      delivery: deliveryOf(reached, said),
    };
  });
}

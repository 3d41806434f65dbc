import type { Score } from "../../contract/score.ts";
import { TASKS } from "../../contract/tasks.ts";
import { rounded } from "../../maths/numbers.ts";
import { findDeadAir } from "../acoustic/dead-air.ts";
import type { Emissions } from "../acoustic/emissions.ts";
import { SAMPLE_RATE } from "../acoustic/frames.ts";
import { farSpeech } from "../align/far-voices.ts";
import type { Prompt } from "../align/grammar.ts";
import { adultSegments } from "../align/voices.ts";
import type { Assessment } from "../assessment.ts";
import { isVowel } from "../languages/phones.ts";
import type { EncodedAudio } from "../marks/analysis.ts";
import { withFlaws, withOtherSpeech } from "../marks/flaws.ts";
import { isErrorByRule } from "../marks/mark-parts.ts";
import { type Marking, scoreOf } from "../marks/mark-reading.ts";
import { unscorable } from "../marks/unscorable.ts";
import { followItems } from "./follow-items.ts";
import { markItems, PLAYED_SECONDS } from "./mark-items.ts";
import { type Recognized, recognizeHeard, recognizeWritten } from "./recognize-talkspurts.ts";
import { findTalkspurts, type Talkspurt } from "./talkspurts.ts";

/** A loudspeaker may be this much ahead of the time that the page noted. */
const EARLY_SECONDS = 0.1;

const NO_ANSWERS = unscorable(
  "too-little-reading",
  "No answers to this form were found. Check that it is the right recording and form, or score it by ear.",
);

/** Scores a recording of a task whose answers are letters or sounds. `classify` gives a lone sound's logit of each phone. */
export function scoreItems(classify: (sound: Talkspurt) => number[], audio: EncodedAudio, prompt: Prompt): Assessment {
  const { samples, emissions } = audio;
  const { given, asksNames } = TASKS[prompt.task];
  const played = given === "spoken" ? (prompt.shown ?? []) : [];
  const isPlayed = ({ start }: Talkspurt) =>
    played.some((word) => start > word.start - EARLY_SECONDS && start < word.start + PLAYED_SECONDS);
  const talkspurts = findTalkspurts(emissions.speech).filter((each) => !isPlayed(each));
  const recognized = recognizeHeard(emissions, talkspurts, asksNames ? undefined : classify);
  const { aligned, far } = followChild(emissions, prompt, recognized);
  const answered = markItems(prompt, aligned, rounded(samples.length / SAMPLE_RATE, 3), true);
  if (!hasAnswers(answered)) return { score: NO_ANSWERS };
  const deadAir = findDeadAir(samples, emissions.speech.levelDb);
  const marking = withFlaws(withOtherSpeech(answered, emissions, [far]), deadAir);
  const wordFeatures = marking.marked.map((each) =>
    isErrorByRule(each) ? undefined : each.reading?.judgement?.features,
  );
  return { score: scoreOf(marking), wordFeatures };
}

/** The same, for what a person wrote down. */
export function scoreWrittenItems(transcript: string, seconds: number, timed: Prompt): Score {
  const prompt = { ...timed, shown: undefined };
  const written = prompt.language.alphabet.answersIn(transcript, prompt.task, prompt.words);
  const marking = markItems(
    prompt,
    followItems(prompt, recognizeWritten(written, seconds, prompt.language.phones)),
    seconds,
    false,
  );
  return hasAnswers(marking) ? { ...scoreOf(marking), transcriber: "given" } : NO_ANSWERS;
}

function hasAnswers({ parts }: Marking): boolean {
  return parts.some(({ mark }) => mark !== "not-reached");
}

/** Tells adults' and far voices from the child's by the rules for passages, and follows the child again without the far. */
function followChild(emissions: Emissions, prompt: Prompt, talkspurts: (Talkspurt & Recognized)[]) {
  const aligned = followItems(prompt, talkspurts);
  const itemOf = new Map(aligned.toReversed().map(({ talkspurt, item }) => [talkspurt, item]));
  const segments = talkspurts.flatMap((talkspurt) => {
    const heard = emissions.spikes.filter(({ frame }) => frame >= talkspurt.from && frame < talkspurt.to);
    return itemOf.has(talkspurt) ? { talkspurt, word: itemOf.get(talkspurt), labels: [], heard } : [];
  });
  const adult = adultSegments(emissions, segments);
  for (const segment of segments) segment.talkspurt.isAdult = adult.has(segment);

  // Only vowels show distance, and a teacher who gives the words may be nearer than the child.
  const longest = TASKS[prompt.task].given === "spoken" ? 2 : Infinity;
  const voiced = segments.filter(
    ({ talkspurt: { phones, isAdult } }) =>
      !isAdult && phones.length <= longest && phones.some(({ phone }) => isVowel(phone)),
  );
  const far = farSpeech(emissions, voiced, prompt.task);
  const others = far.readsOn ? [...far.spans, far.readsOn] : far.spans;
  const near = talkspurts.filter(({ from, to }) => !others.some((span) => span.from < to && span.to > from));
  return { far, aligned: others.length > 0 ? followItems(prompt, near) : aligned };
}

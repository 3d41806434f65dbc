import { median } from "simple-statistics";
import type { Phone } from "../../contract/score.ts";
import { pitchAt } from "../../engine/acoustic/pitch.ts";
import { SAMPLE_RATE } from "../../engine/acoustic/frames.ts";
import { ENGLISH_PHONES } from "../../engine/languages/english/phone-set.ts";
import { mean } from "../../maths/numbers.ts";
import { parsePassage } from "../../engine/languages/english/parse-passage.ts";
import type { ExpertScores, Source } from "../corpus/corpus.ts";
import { latticeOf, type Target } from "./ctc.ts";
import type { Lesson } from "./head-loss.ts";
import { labelled } from "./labels.ts";

/** The experts' mean, of 2, under which a phone may not have been the one in the text, and surely was not. */
const DOUBTED_PHONE = 1.1;
const ANOTHER_PHONE = 0.9;

/** A young child's usual pitch is above this, and nearly every adult's below. */
const CHILD_HZ = 245;

/** What a head should find in a source, for each factor by which its voice may be raised. */
export function lessonsFor(source: Source): (pitch: number) => Lesson {
  const { experts, said, text, age = Infinity, samples, pitch: raised = 1 } = source;
  const lesson = experts ? ratedLesson(experts) : text ? fluentLesson(source) : loneSoundLesson(said![0]!);
  const hz = usualPitchHz(samples);
  return (pitch) => {
    // Raised adults stand in for native children, or the head would take a native accent for an adult's voice.
    const isChild = age <= 10 ? pitch > 0.95 : raised * pitch > 1.15 && hz * pitch > CHILD_HZ;
    const isAdult = age >= 18 && raised * pitch < 1.06;
    return isChild || isAdult ? { ...lesson, isAdult } : lesson;
  };
}

function usualPitchHz(samples: Float32Array): number {
  const semitones = Array.from(
    { length: 40 },
    (_, i) => pitchAt(samples, (i * samples.length) / 40 / SAMPLE_RATE) ?? [],
  ).flat();
  return semitones.length > 0 ? 2 ** (median(semitones) / 12) : 0;
}

function fluentTargets(way: Phone[]): Target[] {
  return ENGLISH_PHONES.labelsOf(way).map((label) => ({ label, saidAs: "itself", phoneScore: 1, wordScore: 1 }));
}

/** A reader may say a word in any right way, and says a misreading as it was given. */
function fluentLesson(source: Source): Lesson {
  const words = labelled(source).map(({ word, truth, said }) => {
    return truth === "correct" ? [...word.pronunciations, ...word.variants] : [said!];
  });
  return { lattice: latticeOf(words.map((ways) => ways.map(fluentTargets))) };
}

/** A voice turns a lone phone into a syllable of its own choosing, so any two phones or fewer may stand for it. */
function loneSoundLesson(way: Phone[]): Lesson {
  const anyTwo = () => fluentTargets([...way, ...way]).map((target) => ({ ...target, saidAs: "any" as const }));
  return { lattice: latticeOf([[way.length > 1 ? fluentTargets(way) : anyTwo()]]) };
}

function ratedLesson(experts: ExpertScores): Lesson {
  const words = experts.words.map(({ text, accuracy, phones, phoneScores }) => {
    const wordScore = mean(accuracy) / 10;
    // The corpus's phones come first; the dictionary's other ways stand where their phones can be paired with them.
    const listed = parsePassage(text).words[0]!.pronunciations;
    const ways = phones ? [phones, ...listed.filter((way) => way.length === phones.length)] : listed;
    const distinct = [...new Map(ways.map((way) => [way.join(), way])).values()];
    return distinct.map((way) =>
      ENGLISH_PHONES.labelsOf(way).map((label, i): Target => {
        const score = phoneScores?.[i] ?? 2 * wordScore;
        const saidAs = score < ANOTHER_PHONE ? "another" : score < DOUBTED_PHONE ? "any" : "itself";
        return { label, saidAs, phoneScore: score / 2, wordScore };
      }),
    );
  });
  const ratings = [experts.total, experts.accuracy, experts.fluency, experts.prosodic].map((all) => mean(all) / 10);
  return { lattice: latticeOf(words), ratings };
}

import { type Task, TASKS } from "../../contract/tasks.ts";
import { ENGLISH_PHONES } from "../../engine/languages/english/phone-set.ts";
import type { Costs } from "../../engine/align/grammar.ts";
import { evidenceOf } from "../../engine/judge/evidence.ts";
import { featuresOf } from "../../engine/judge/features.ts";
import { rivalOdds, rivalPhones } from "../../engine/judge/phone-features.ts";
import { between, type Random, seededRandom } from "../../maths/random.ts";
import type { Source } from "../corpus/corpus.ts";
import { edited, editedLetters, withFewerErrors } from "./edit-prompt.ts";
import { labelled, type LabelledWord } from "./labels.ts";
import { bySpeaker, followed, joinedEmissions } from "./readings.ts";
import { type HeardTake, heardOutOfFold, type HeldOut, type Studio } from "./studio.ts";

/** For each version of the recordings, how many times its texts are edited. */
const EDIT_ROUNDS = [3, 1, 1];
/** Edits make every misreading a real word, as children's often are not, so for this share that is kept hidden. */
const NONWORD_SHARE = 0.2;

/** One try at a word, with all that the verdict may learn from it. */
export interface WordCase extends Pick<Source, "set" | "age">, Pick<LabelledWord, "truth" | "score"> {
  /** It is from a sentence on its own, as experts heard it. */
  isPlain: boolean;
  /** It is from a copy with other pitch, rooms and noise. */
  isAltered: boolean;
  features: Float32Array;
  rivals: Float32Array;
  /** Each phone's features, where its score is known. */
  phones: { features: Float32Array; rivals: Float32Array; score: number }[];
}

export interface Cases {
  wordFeatures: string[];
  phoneFeatures: string[];
  words: WordCase[];
}

/** What the verdict can learn from one fold's speakers, as heard by the heads that were fitted without them. */
export async function verdictCases(studio: Studio, held: HeldOut, costs: Costs): Promise<Cases> {
  const cases: Cases = { wordFeatures: [], phoneFeatures: [], words: [] };
  const random = seededRandom(held.fold);
  const add = (takes: HeardTake[], task: Task, change = (words: LabelledWord[]) => words) => {
    const lines = takes.map(({ source }) => change(labelled(source)));
    addCases(cases, takes, task, lines, costs, random);
  };
  // Readers differ in how often they err, and the verdict must not count on one rate.
  const editor = () => {
    const rate = between(random, 0.3, 1.7);
    return (words: LabelledWord[]) => edited(words, random, rate);
  };
  for (const { name, versions } of studio.lots) {
    for (const version of versions) {
      studio.report(`Gathering evidence on fold ${held.fold}, from version ${version} of the ${name}`);
      const takes = await heardOutOfFold(studio, held, name, version);
      if (name === "sentences") {
        for (const take of takes) add([take], "sentence");
        for (let round = 0; round < EDIT_ROUNDS[version]!; round++) {
          for (const own of bySpeaker(takes, random)) add(own, "passage", editor());
        }
      } else if (name === "lists") {
        for (const take of takes) {
          if (take.source.set === "letters") add([take], "word-list", (words) => editedLetters(words, random));
          else for (let round = 0; round < EDIT_ROUNDS[version]!; round++) add([take], "word-list", editor());
        }
      } else {
        for (const [task, alike] of Map.groupBy(takes, ({ source }) => source.task)) {
          for (const own of bySpeaker(alike, random)) {
            const kept = between(random, 0.1, 0.7);
            add(own, task);
            add(own, task, (words) => withFewerErrors(words, random, kept));
          }
        }
      }
    }
  }
  return cases;
}

function addCases(
  cases: Cases,
  takes: HeardTake[],
  task: Task,
  lines: LabelledWord[][],
  costs: Costs,
  random: Random,
): void {
  const emissions = joinedEmissions(takes);
  const labels = lines.flat();
  const { text, segments } = followed({ emissions, task, lines }, costs);
  const evidence = evidenceOf(emissions, text, segments);
  for (const { segment, rivals } of evidence) {
    if (labels[segment.word]!.truth !== "near" || random() > NONWORD_SHARE) continue;
    for (const rival of rivals.slice(0, 1)) rival.real = undefined;
  }
  const tries = Map.groupBy(evidence, ({ segment }) => segment.word);
  const { source, pitch } = takes[0]!;
  featuresOf(emissions, text, evidence).forEach(({ word, phones }, index) => {
    const { segment } = evidence[index]!;
    if (tries.get(segment.word)!.length > 1) return;
    const label = labels[segment.word]!;
    [cases.wordFeatures, cases.phoneFeatures] = [Object.keys(word), Object.keys(phones[0]!)];
    cases.words.push({
      set: source.set,
      age: source.age,
      truth: label.truth,
      score: label.score,
      isPlain: TASKS[task].items === "sentence",
      isAltered: pitch !== 1,
      features: new Float32Array(Object.values(word)),
      rivals: rivalPhones(evidence[index]!, emissions.phones),
      phones: phoneScoresOf(label, segment.labels).map((score, at) => ({
        features: new Float32Array(Object.values(phones[at]!)),
        rivals: rivalOdds(evidence[index]!, at, emissions.phones),
        score,
      })),
    });
  });
}

/** None where they are not known. */
function phoneScoresOf({ truth, score, phoneScores, said }: LabelledWord, labels: number[]): number[] {
  if (truth === "omitted") return labels.map(() => 0);
  if (truth === "near" || truth === "spoken") {
    return said!.length === labels.length
      ? ENGLISH_PHONES.phonesOf(labels).map((phone, at) => Number(phone === said![at]))
      : [];
  }
  if (phoneScores) return phoneScores.length === labels.length ? phoneScores : [];
  return score === 1 ? labels.map(() => 1) : [];
}

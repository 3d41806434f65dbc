/**
 * Verdicts that were fitted on adults only are taught with children's marked readings, and tried on other children.
 *
 *     earmark refit CORPUS --out refit
 *     node test/bench/district-verdict.ts CORPUS refit SCRATCH_FOLDER [DRAWS]
 *
 * In each draw, each fold's children are marked by a verdict that was taught with a random few of the other folds'.
 */
import { heardWords, underVerdict } from "../../functions/domain/nightly/district-verdict.ts";
import { FAULTS_BELOW, fitWeights } from "../../functions/domain/nightly/verdict-weights.ts";
import { isReadCorrectly } from "../../functions/engine/marks/parts.ts";
import { rounded } from "../../functions/maths/numbers.ts";
import { seededRandom, shuffled } from "../../functions/maths/random.ts";
import { FOLDS } from "../../functions/training/corpus/corpus.ts";
import { offeredVerdict } from "../support/simulated-scorers.ts";
import { shiftedScores } from "./shifted-scores.ts";

const [corpus, refitted, scratch, draws = 4] = process.argv.slice(2);
const { readings, scores } = await shiftedScores(corpus, refitted, scratch);
scores["native adults, made harsher by 2.5 in log odds (constructed)"] = scores["native adults"].map((each) => ({
  ...each,
  score: underVerdict(each, { passage: [-2.5, 1] }),
}));

/** A person must mark every word, and where the experts were divided might go either way. */
function markedBlind({ words, speaker, heard }, draw: number, random) {
  const truths = heard.score.words.flatMap((token, i) => (token.parts ?? [token]).map(() => words[i].truth));
  const marked = heardWords(heard).flatMap((word, i) => {
    const correct = truths[i] === "borderline" ? random() < 0.5 : truths[i] === "correct";
    return word && truths[i] !== "not-reached" ? { ...word, correct } : [];
  });
  // Each draw holds out other children.
  return { studentId: `${speaker} ${draw}`, scorer: "", task: "passage", groups: [], words: marked } as const;
}

/** For each draw, over all children. `teach` gives a fold's verdict from the other folds' readings in a random order. */
function mistakes(children, teach) {
  const found = { missed: 0, falseAlarms: 0 };
  for (let draw = 0; draw < draws; draw++) {
    const random = seededRandom(draw);
    for (const fold of FOLDS) {
      const { true: tried, false: others } = Object.groupBy(children, (each) => each.fold === fold);
      const verdict = teach(shuffled(random, others).map((each) => markedBlind(each, draw, random)));
      for (const { words, heard } of tried) {
        for (const [i, { mark }] of underVerdict(heard, verdict).words.entries()) {
          const { truth } = words[i];
          if (["borderline", "not-reached"].includes(truth) || isReadCorrectly(mark) === (truth === "correct"))
            continue;
          found[truth === "correct" ? "falseAlarms" : "missed"] += 1 / draws;
        }
      }
    }
  }
  return { misjudged: found.missed + found.falseAlarms, ...found };
}

let shipped;
for (const [name, all] of Object.entries(scores)) {
  const children = readings
    .map((reading, i) => ({ ...reading, heard: all[i] }))
    .filter(({ heard }) => heard.score.status === "scored");
  const rows = { untaught: mistakes(children, () => undefined) };
  shipped ??= rows.untaught;
  for (const count of [10, 20, 30, 40]) {
    const teach = (marked) => ({ passage: fitWeights(marked.slice(0, count)), faultsBelow: FAULTS_BELOW });
    rows[`${count} readings`] = mistakes(children, teach);
  }
  let offers = 0;
  rows["the night, 40"] = mistakes(children, (marked) => {
    const verdict = offeredVerdict(marked.slice(0, 40));
    if (verdict) offers++;
    return verdict;
  });

  const gap = rows.untaught.misjudged - shipped.misjudged;
  console.log(`${name}: ${children.length} readings; offered on ${offers} of ${draws * FOLDS.length} nights`);
  const shown = ({ misjudged, missed, falseAlarms }) => ({
    misjudged: rounded(misjudged, 0),
    missed: rounded(missed, 0),
    falseAlarms: rounded(falseAlarms, 0),
    gapClosed: gap >= 1 ? rounded((rows.untaught.misjudged - misjudged) / gap, 2) : "no gap",
  });
  console.table(Object.fromEntries(Object.entries(rows).map(([label, row]) => [label, shown(row)])));
}

/**
 * The agreement check and the night's verdict, in simulated districts whose truth is known.
 *
 *     node test/bench/agreement.ts
 */
import { agreementFigures } from "../../functions/domain/agreement/figures.ts";
import { groupAgreements } from "../../functions/domain/agreement/findings.ts";
import { markedProbability } from "../../functions/domain/nightly/district-verdict.ts";
import { verdictOf } from "../../functions/engine/judge/verdict.ts";
import { mean, rounded } from "../../functions/maths/numbers.ts";
import { seededRandom } from "../../functions/maths/random.ts";
import { offeredVerdict, SCORERS, simulatedMarkings, simulatedPairs } from "../support/simulated-scorers.ts";

const random = seededRandom(7);
const times = <T>(count: number, make: (i: number) => T) => Array.from({ length: count }, (_, i) => make(i));
const sample = (students: number, options: (student: number) => object = () => ({})) =>
  times(students, (i) => simulatedPairs(`s${i}`, random, options(i))).flat();

console.log("How often the 95% interval covers the truth, in 1,000 samples of so many students");
const { students: _s, readings: _r, words: _w, errors: _e, ...truth } = agreementFigures(sample(20_000));
function coverage(students: number) {
  const samples = times(1000, () => agreementFigures(sample(students)));
  const covers = (name: string) =>
    mean(
      samples.map(({ [name]: { interval } }: any) =>
        Number(interval[0] <= truth[name].value && truth[name].value <= interval[1]),
      ),
    );
  return Object.fromEntries(Object.keys(truth).map((name) => [name, covers(name)]));
}
console.table({ 30: coverage(30), 80: coverage(80) });

console.log(
  "How often Earmark is called harsher on any of four groups of 20, when the first has these false alarms and the rest 1.5%",
);
const calledHarsher = (falseAlarms: number) =>
  mean(
    times(200, () =>
      groupAgreements(sample(80, (i) => ({ groups: [`g${i % 4}`], ...(i % 4 === 0 && { falseAlarms }) }))),
    ).map((groups) => Number(groups.some(({ finding }) => finding === "harsher"))),
  );
console.table({ "1.5%": calledHarsher(0.015), "3%": calledHarsher(0.03), "5%": calledHarsher(0.05) });

console.log(
  "Of 20 districts with 150 marked readings: verdicts offered, and those that misjudge more words of other children",
);
function offers(shift: number, scorers: (keyof typeof SCORERS)[]) {
  const unseen = simulatedMarkings({ students: 500, random, shift }).flatMap(({ words }) => words);
  const misjudged = (verdict: object) =>
    mean(unseen.map((word) => Number(verdictOf(markedProbability(verdict, "passage", word)).misread === word.right)));
  const offered = times(20, (district) =>
    offeredVerdict(simulatedMarkings({ students: 150, random, shift, scorers, name: `d${district}` })),
  ).flatMap((verdict) => (verdict ? misjudged(verdict) : []));
  const shipped = misjudged({});
  return {
    shift,
    scorers: scorers.join(", "),
    offered: offered.length,
    worse: offered.filter((each) => each > shipped).length,
    shipped: rounded(shipped, 4),
    mean: rounded(mean(offered), 4),
  };
}
const kinds = Object.keys(SCORERS) as (keyof typeof SCORERS)[];
console.table([
  ...kinds.map((kind) => offers(0, [kind])),
  ...kinds.slice(1).map((kind) => offers(0, ["careful", "careful", kind])),
  offers(2.5, ["careful"]),
  offers(2.5, ["careful", "careful", "misses half of errors"]),
]);

// How often a classmate as loud as the reader is noticed, and how often one child's changing voice is taken for two.
// Readings are joined from the sentences of `rated`, and scored by models that were fitted without either child.
//   node test/bench/second-voice.ts CORPUS REFIT_FOLDER [--folds 3,4]
import { parseArgs } from "node:util";
import { joinFloats, SAMPLE_RATE } from "../../functions/engine/acoustic/frames.ts";
import { seededRandom } from "../../functions/maths/random.ts";
import { FOLDS, OLDEST_CHILD, readRated } from "../../functions/training/corpus/corpus.ts";
import { CLASSMATES, inOneRoom, OWN_CHANGES } from "./constructed/voice-changes.ts";
import { heldOutModels } from "./held-out-assessor.ts";

const LINES = 13;
const CHANGE_AT = 7;
const FEW_LINES = 3;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { folds: { type: "string", default: FOLDS.join() } },
});
const { samplesOf, assessorWithout } = heldOutModels(positionals[1]);
const sentences = (await readRated(positionals[0])).filter(({ age }) => age <= OLDEST_CHILD);
const children = [...Map.groupBy(sentences, ({ speaker }) => speaker).values()].sort((a, b) => a[0].age - b[0].age);

const cases = [
  ...Object.entries(OWN_CHANGES).map(([name, change]) => ({ name: `one child: ${name}`, change, until: LINES })),
  ...Object.entries(CLASSMATES).flatMap(([name, change]) => [
    { name: `a classmate reads on: ${name}`, change, until: LINES, isClassmate: true },
    { name: `a classmate takes three lines: ${name}`, change, until: CHANGE_AT + FEW_LINES, isClassmate: true },
  ]),
];
const counts = Object.fromEntries(
  cases.map(({ name }) => [name, { readings: 0, "other voice": 0, "taken away": 0, firm: 0 }]),
);
const joined = async (lines) => joinFloats(await Promise.all(lines.map(({ path }) => samplesOf(path))));

for (const fold of values.folds.split(",").map(Number)) {
  const assessor = await assessorWithout(fold);
  const heldOut = children.filter(([first]) => first.fold === fold);
  for (const [index, child] of heldOut.entries()) {
    const nearestInAge = heldOut[index + 1] ?? heldOut[index - 1];
    for (const { name, change, until, isClassmate } of cases) {
      const [head, own, tail] = [child.slice(0, CHANGE_AT), child.slice(CHANGE_AT, until), child.slice(until, LINES)];
      const lines = isClassmate ? nearestInAge.slice(CHANGE_AT, until) : own;
      const parts = [await joined(head), await change(await joined(own), await joined(lines)), await joined(tail)];
      const samples = name.endsWith("room") ? await inOneRoom(parts, seededRandom(index + 1)) : joinFloats(parts);
      const text = [...head, ...lines, ...tail].map((line) => line.text).join("\n");
      const { score } = await assessor.assess(samples, { text, task: "passage" });

      const [from, to] = [parts[0].length / SAMPLE_RATE, (parts[0].length + parts[1].length) / SAMPLE_RATE];
      counts[name].readings++;
      counts[name].firm += Number(score.provisional === false);
      counts[name]["other voice"] += Number(score.flaws?.some(({ cause }) => cause === "other-voice") ?? false);
      counts[name]["taken away"] += Number(!score.words?.some(({ start }) => start > from && start < to));
    }
  }
}
console.table(counts);

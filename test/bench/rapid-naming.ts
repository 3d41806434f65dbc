// Rapid naming, on the children's sentences of `rated` that are only digits, each with the models that were fitted
// without that child. A digit is right if the experts' median is 7 or more. Errors are planted by printing another.
//   node test/bench/rapid-naming.ts CORPUS REFIT_FOLDER
import { median } from "simple-statistics";
import { isError, isReadCorrectly } from "../../functions/engine/marks/parts.ts";
import { mean } from "../../functions/maths/numbers.ts";
import { OLDEST_CHILD, readRated } from "../../functions/training/corpus/corpus.ts";
import { heldOutModels } from "./held-out-assessor.ts";

const NAMES = "zero one two three four five six seven eight nine".split(" ");

const [corpus, refitted] = process.argv.slice(2);
const { samplesOf, assessorWithout } = heldOutModels(refitted);

const [falseAlarms, detected] = [[], []];
for (const { path, age, fold, experts } of await readRated(corpus)) {
  const digits = experts.words.map(({ text }) => NAMES.indexOf(text.toLowerCase().replaceAll(/\W/g, "")));
  if (age > OLDEST_CHILD || digits.includes(-1)) continue;
  const [assessor, samples] = [await assessorWithout(fold), await samplesOf(path)];
  const marksOf = async (printed) => {
    const { score } = await assessor.assess(samples, { text: printed.join(" "), task: "rapid-naming" });
    return printed.map((_, at) => score.words?.[at].mark ?? "not-reached");
  };
  const marks = await marksOf(digits);
  for (const [at, digit] of digits.entries()) {
    if (median(experts.words[at].accuracy) < 7) continue;
    falseAlarms.push(!isReadCorrectly(marks[at]));
    const other = (digit + 1 + (detected.length % 9)) % 10;
    detected.push(isError((await marksOf(digits.with(at, other)))[at]));
  }
}
console.log(JSON.stringify({ digits: detected.length, detected: mean(detected), falseAlarms: mean(falseAlarms) }));

import { mkdtempSync, readFileSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { readModels, writeModels } from "../../functions/adapters/model-files.ts";
import { packWordFeatures } from "../../functions/domain/nightly/district-verdict.ts";
import { fitCorrect } from "../../functions/training/acoustic/fit-verdict.ts";
import { cacheIn } from "../../functions/training/corpus/cache.ts";
import { FOLDS, OLDEST_CHILD } from "../../functions/training/corpus/corpus.ts";
import { setFolder } from "../../functions/training/refit.ts";
import { heldOutModels } from "./held-out-assessor.ts";

/** Whom each verdict is fitted on. Synthetic voices are raised towards a child's, so they are in neither. */
export const ADULTS = {
  "native adults": ({ set }) => set !== "synthetic" && set !== "rated",
  "all adults": ({ set, age }) => set !== "synthetic" && (set !== "rated" || age > OLDEST_CHILD),
};

/**
 * The readings of `passages`, and their scores under the shipped verdict and each of `ADULTS`. A child is heard by the
 * models that were fitted without their fold. All is kept in `scratch` under the weights' id.
 */
export async function shiftedScores(corpus: string, refitted: string, scratch: string) {
  const kept = join(scratch, (await readModels(setFolder(refitted))).manifest.id);
  const cache = cacheIn(kept);
  const readings = readFileSync(join(corpus, "passages/truth.jsonl"), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

  async function scoresBy(folder: string) {
    const { samplesOf, assessorWithout } = heldOutModels(folder);
    const scores = [];
    for (const { audio, text, fold } of readings) {
      const samples = await samplesOf(join(corpus, "passages", audio));
      const { score, wordFeatures } = await (await assessorWithout(fold)).assess(samples, { text, task: "passage" });
      scores.push({ score, wordFeatures: packWordFeatures(wordFeatures) });
    }
    return scores;
  }

  let cases;
  async function refittedOn(name: string) {
    const unfinished = () => Promise.reject(new Error("Finish the refit first."));
    cases ??= await Promise.all(FOLDS.map((fold) => cacheIn(join(refitted, "work"))(`cases/${fold}`, unfinished)));
    const words = cases.flatMap(({ words }) => words).filter(ADULTS[name]);
    const correct = await cache(`${name}/verdict`, () => fitCorrect(cases[0].wordFeatures, words));
    const folder = mkdtempSync(join(kept, name, "refit-"));
    symlinkSync(resolve(refitted, "work"), join(folder, "work"));
    for (const fold of FOLDS) {
      const { manifest, verdict, phones: _, ...models } = await readModels(setFolder(refitted, fold));
      await writeModels(setFolder(folder, fold), {
        ...models,
        costs: manifest.costs,
        verdict: { ...verdict, correct },
      });
    }
    return folder;
  }

  const scores = { shipped: await cache("shipped", () => scoresBy(refitted)) };
  for (const name of Object.keys(ADULTS)) {
    scores[name] = await cache(`${name}/scores`, async () => scoresBy(await refittedOn(name)));
  }
  return { readings, scores };
}

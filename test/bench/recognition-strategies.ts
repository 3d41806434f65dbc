// Recomputes the segment duration study's correlations (its Tables 6.1 to 6.4) on `rated`, out of fold.
//   node test/bench/recognition-strategies.ts CORPUS REFIT_FOLDER [EVERY_NTH_SENTENCE]
import { join } from "node:path";
import { sampleCorrelation } from "simple-statistics";
import { readModels } from "../../functions/adapters/model-files.ts";
import { openEncoder } from "../../functions/adapters/onnx/encoder.ts";
import { ENCODER_WIDTH } from "../../functions/engine/acoustic/frames.ts";
import { openHeads } from "../../functions/adapters/onnx/heads.ts";
import { Timing } from "../../functions/contract/score.ts";
import { timingByStrategy } from "../../functions/engine/measures/timing-by-strategy.ts";
import { analyzeRequest, fittedSteps } from "../../functions/engine/assess.ts";
import { emissionsOf } from "../../functions/engine/acoustic/emissions.ts";
import { mean, rounded } from "../../functions/maths/numbers.ts";
import { readLots } from "../../functions/training/acoustic/sources.ts";
import { takesOf } from "../../functions/training/acoustic/takes.ts";
import { cacheIn } from "../../functions/training/corpus/cache.ts";
import { FOLDS } from "../../functions/training/corpus/corpus.ts";
import { setFolder } from "../../functions/training/refit.ts";

/** The study's scales, and the corpus's that stand for them. */
const SCALES = { hesitation: "fluency", pronunciation: "accuracy", intonation: "prosodic" };
/** For reading under the prompt's grammar. It used the unigram model only for repeating, which `rated` lacks. */
const PUBLISHED = {
  rateOfSpeech: [-0.54, -0.48, -0.49],
  articulationRate: [-0.41, -0.5, -0.46],
  phonationTimeRatio: [-0.64, -0.18, -0.39],
  segmentDurationScore: [0.15, -0.18, 0],
};

const [corpus, refitted, every = "1"] = process.argv.slice(2);
const cache = cacheIn(join(refitted, "work"));
const models = await Promise.all(FOLDS.map((fold) => readModels(setFolder(refitted, fold))));
const heads = await Promise.all(models.map((set) => openHeads(set.heads, set.phones, 1)));

let seen = 0;
const rows = { prompt: [], unigram: [] };
const [sentences] = await readLots(corpus, cache);
for await (const take of takesOf(sentences, 0, await openEncoder(), cache)) {
  const { experts, fold, text, samples } = take.source;
  if (!experts || seen++ % Number(every) !== 0 || take.vectors.length === 0) continue;
  const vectors = { data: new Float32Array(take.vectors), width: ENCODER_WIDTH };
  const audio = {
    samples,
    vectors,
    emissions: emissionsOf(take.speech, await heads[fold](vectors), models[fold].phones),
  };
  const analysis = analyzeRequest(models[fold], audio, { text, task: "sentence" });
  for (const [strategy, found] of Object.entries(rows)) {
    const timing = timingByStrategy(models[fold].timing.durations, fittedSteps(models[fold]), analysis, { strategy });
    if (timing) found.push({ timing, experts });
  }
}

const table = Timing.keyof().options.flatMap((score) => [
  { score, strategy: "prompt, as published", ...byScale((_, index) => PUBLISHED[score][index]) },
  ...Object.entries(rows).map(([strategy, found]) => {
    const ours = found.map(({ timing }) => timing[score]);
    // The study's raters gave low numbers to good readers, so the signs are reversed to match.
    const theirs = (scale) => found.map(({ experts }) => -mean(experts[scale]));
    const correlations = byScale((scale) => rounded(sampleCorrelation(ours, theirs(scale)), 2));
    return { score, strategy, ...correlations, sentences: found.length };
  }),
]);
console.table(table);

function byScale(value) {
  return Object.fromEntries(Object.entries(SCALES).map(([name, scale], index) => [name, value(scale, index)]));
}

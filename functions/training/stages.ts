import { join } from "node:path";
import { writeModels } from "../adapters/model-files.ts";
import { openEncoder } from "../adapters/onnx/encoder.ts";
import { type EncoderLayer, HEAD_LAYERS } from "../engine/acoustic/frames.ts";
import { ENGLISH_PHONES } from "../engine/languages/english/phone-set.ts";
import { fitCosts } from "./acoustic/fit-costs.ts";
import { headWithout } from "./acoustic/fit-heads.ts";
import { fitVerdict } from "./acoustic/fit-verdict.ts";
import { type Lot, readLots, recordedSources, syntheticReader } from "./acoustic/sources.ts";
import type { HeldOut, Studio } from "./acoustic/studio.ts";
import { takesOf } from "./acoustic/takes.ts";
import { verdictCases } from "./acoustic/verdict-cases.ts";
import { cacheIn } from "./corpus/cache.ts";
import { FOLDS } from "./corpus/corpus.ts";
import { fitLoneSounds } from "./lone-sounds/fit-lone-sounds.ts";
import { ratingExamples } from "./rating-examples.ts";
import { fitRatings } from "./ratings/fit-ratings.ts";
import { speakerModels } from "./speakers/speaker-models.ts";
import { fitTiming } from "./timing/fit-timing.ts";
import type { Synthesizer } from "./voices/beginners.ts";

export interface Place {
  corpus: string;
  out: string;
  threads: number;
}

/** Each stage of a refit. It keeps its result under `out`, and first runs those that it needs if they have none. */
function stagesOf({ corpus, out, threads }: Place) {
  const cache = cacheIn(join(out, "work"));
  const report = (progress: string) => console.error(progress);
  let opened: Studio | undefined;
  const open = async () =>
    (opened ??= { lots: await readLots(corpus, cache), encoder: await openEncoder(threads), cache, report });
  const stage = <T>(name: string, make: (studio: Studio) => T | Promise<T>) =>
    cache(name, async () => {
      report(`Making ${name}`);
      return make(await open());
    });

  const takes = (name: Lot["name"], version: number) =>
    stage(`encoded/${name}-${version}`, async ({ lots, encoder }) => {
      const lot = lots.find((each) => each.name === name)!;
      return (await Array.fromAsync(takesOf(lot, version, encoder, cache), () => true)).length;
    });
  const head = (layer: EncoderLayer, fold: number) =>
    stage(`heads/${layer}-${fold}`, (studio) => headWithout(studio, layer, fold));
  const held = async (fold: number): Promise<HeldOut> => {
    return { fold, heads: await Array.fromAsync(HEAD_LAYERS, (layer) => head(layer, fold)) };
  };
  // Two folds are enough for a dozen numbers, and the search is slow.
  const costs = () => stage("costs", async (studio) => fitCosts(studio, [await held(0), await held(1)]));
  const timing = (heldOut?: number) =>
    stage(`timing/${heldOut ?? "all"}`, ({ lots }) =>
      fitTiming(
        lots.flatMap(({ sources }) => sources),
        heldOut,
      ),
    );
  const sounds = () => stage("sounds", async (studio) => fitLoneSounds(studio, corpus, (await timing()).boundaries));
  const speakers = () => stage("speakers", speakerModels);
  const cases = (fold: number) =>
    stage(`cases/${fold}`, async (studio) => verdictCases(studio, await held(fold), await costs()));
  const verdict = (heldOut?: number) =>
    stage(`verdict/${heldOut ?? "all"}`, async () => {
      return fitVerdict(
        await Array.fromAsync(
          FOLDS.filter((fold) => fold !== heldOut),
          cases,
        ),
      );
    });
  const examples = (fold: number) =>
    stage(`rating-examples/${fold}`, async (studio) => {
      const models = {
        verdict: await verdict(fold),
        timing: await timing(fold),
        speakers: (await speakers()).withoutFold[fold]!,
        phones: ENGLISH_PHONES,
        manifest: { costs: await costs() },
      };
      return ratingExamples(studio, await held(fold), models);
    });
  const ratings = () => stage("ratings", async () => fitRatings((await Array.fromAsync(FOLDS, examples)).flat()));

  async function write(folder: string, heldOut?: number): Promise<void> {
    const chosen = <T>({ all, withoutFold }: { all: T; withoutFold: T[] }) => withoutFold[heldOut ?? -1] ?? all;
    const groups = await Array.fromAsync(heldOut === undefined ? FOLDS : [heldOut], held);
    await writeModels(folder, {
      heads: groups.flatMap(({ heads }) => heads),
      costs: await costs(),
      timing: await timing(heldOut),
      sounds: chosen(await sounds()),
      speakers: chosen(await speakers()),
      verdict: await verdict(heldOut),
      ratings: chosen(await ratings()),
    });
  }
  const recordings = () => recordedSources(corpus, cache);
  const reader = (voice: Synthesizer, number: number) => syntheticReader(corpus, cache, voice, number);
  return {
    recordings,
    reader,
    takes,
    head,
    costs,
    timing,
    sounds,
    speakers,
    cases,
    verdict,
    examples,
    ratings,
    write,
  };
}

type Stages = ReturnType<typeof stagesOf>;
export type Job = { [Name in keyof Stages]: [Name, ...Parameters<Stages[Name]>] }[keyof Stages];

let stages: Stages | undefined;

/** What a worker thread does. */
export default async function runJob({ place, job: [name, ...values] }: { place: Place; job: Job }): Promise<void> {
  await Reflect.apply((stages ??= stagesOf(place))[name], undefined, values);
}

import { availableParallelism, totalmem } from "node:os";
import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { Tinypool } from "tinypool";
import { encoderFile } from "../adapters/onnx/encoder-file.ts";
import { HEAD_LAYERS } from "../engine/acoustic/frames.ts";
import { VERSIONS } from "./acoustic/sources.ts";
import { FOLDS, readRated } from "./corpus/corpus.ts";
import type { Job } from "./stages.ts";
import { SYNTHETIC_READERS } from "./voices/beginners.ts";

/** The most that one worker needs. */
const WORKER_BYTES = 9 * 2 ** 30;
const SETS = [undefined, ...FOLDS];

/** The folder, under a refit's own, of the models that were fitted on everyone or without one fold. */
export function setFolder(out: string, heldOut?: number): string {
  return join(out, heldOut === undefined ? "all" : `without-fold-${heldOut}`);
}

/** The jobs of a round need only those of earlier rounds, so they can run side by side. The longest come first. */
function roundsFor(out: string): Job[][] {
  const lots = Object.keys(VERSIONS) as (keyof typeof VERSIONS)[];
  const readers = (isFirst: boolean) =>
    SYNTHETIC_READERS.filter(([, number]) => (number === 0) === isFirst).map((reader): Job => ["reader", ...reader]);
  return [
    // A synthesizer's first reader downloads it.
    readers(true),
    [["recordings"], ...readers(false)],
    [
      ...lots.flatMap((lot) => VERSIONS[lot].map((version): Job => ["takes", lot, version])),
      ...SETS.map((heldOut): Job => ["timing", heldOut]),
    ],
    HEAD_LAYERS.flatMap((layer) => FOLDS.map((fold): Job => ["head", layer, fold])),
    [["costs"], ["sounds"], ["speakers"]],
    FOLDS.map((fold) => ["cases", fold]),
    [...FOLDS.map((fold): Job => ["examples", fold]), ["verdict"]],
    [["ratings"]],
    SETS.map((heldOut) => ["write", setFolder(out, heldOut), heldOut]),
  ];
}

/** Fits every model that scoring uses from `corpus`, and writes six sets of them under `out`. */
export async function refit(corpus: string, out: string): Promise<void> {
  // A wrong folder is found before anything is downloaded.
  await readRated(corpus);
  await encoderFile();
  const workers = Math.max(1, Math.min(availableParallelism(), Math.floor(totalmem() / WORKER_BYTES)));
  const place = { corpus, out, threads: Math.floor(availableParallelism() / workers) };
  // Otherwise V8 marks a worker's whole heap for every 64 MB of arrays that it makes, which takes half of the time.
  setFlagsFromString("--external-memory-accounted-in-global-limit");
  const pool = new Tinypool({ filename: import.meta.resolve("./stages.ts"), minThreads: workers, maxThreads: workers });
  try {
    for (const round of roundsFor(out)) {
      const jobs = round.map((job) => pool.run({ place, job }));
      await Promise.all(jobs).catch(async (error: unknown) => {
        pool.cancelPendingTasks();
        // Ending a thread inside ONNX Runtime aborts the whole process.
        await Promise.allSettled(jobs);
        throw error;
      });
      // A worker would otherwise hold the heads' examples, several gigabytes, to the end.
      await pool.recycleWorkers();
    }
  } finally {
    await pool.destroy();
  }
}

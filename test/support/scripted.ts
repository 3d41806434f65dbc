import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { readSamples } from "../../functions/training/corpus/corpus.ts";
import { encodeSamples, OPUS } from "../../functions/training/voices/encode.ts";
import { perform, type Performance } from "../../functions/training/voices/perform.ts";
import type { Phrase } from "../../functions/training/voices/script.ts";

const clips = new Map<string, Float32Array>();

/**
 * A synthetic reading, laid out from the committed clips of its phrases. The script language is described in
 * functions/training/voices/script.ts. With EARMARK_SPEAK=1, a phrase that has no clip yet is spoken and saved.
 */
export function scripted(script: string): Promise<Performance> {
  return perform(script, async (phrase) => {
    const path = clipPath(phrase);
    if (!existsSync(path)) await record(phrase, path);
    if (!clips.has(path)) clips.set(path, await readSamples(path));
    return clips.get(path)!;
  });
}

function clipPath({ by, text }: Phrase): string {
  const words = text
    .toLowerCase()
    .match(/[a-z\d]+/g)!
    .slice(0, 8)
    .join("-");
  const hash = createHash("sha256").update(text).digest("hex").slice(0, 4);
  return join(import.meta.dirname, "../fixtures/phrases", `${by}-${words}-${hash}.opus`);
}

async function record(phrase: Phrase, path: string): Promise<void> {
  if (!process.env.EARMARK_SPEAK) throw new Error(`No clip says "${phrase.text}". Run once with EARMARK_SPEAK=1.`);
  const { clearTake } = await import("./clear-take.ts");
  const { samples, heard } = await clearTake(phrase);
  if (heard !== undefined)
    console.warn(`"${phrase.text}" sounded like "${heard}". Listen to it, or choose other words.`);
  await writeFile(path, await encodeSamples(samples, OPUS));
}

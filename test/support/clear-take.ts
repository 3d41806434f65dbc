import { joinFloats, SAMPLE_RATE } from "../../functions/engine/acoustic/frames.ts";
import { openTranscriber } from "../../functions/training/corpus/transcriber.ts";
import { revoiced } from "../../functions/training/corpus/augment.ts";
import { PITCHES, sayPhrase } from "../../functions/training/voices/say-phrase.ts";
import type { Phrase } from "../../functions/training/voices/script.ts";

const MOST_TAKES = 5;
const MARGIN = new Float32Array(0.2 * SAMPLE_RATE);

let transcriber: ReturnType<typeof openTranscriber> | undefined;

/**
 * The voices sometimes slur a word, so a phrase is said again until a recognizer that takes no part in scoring hears
 * just its words. `heard` is what it made of the last take otherwise. Phones and lone sounds get one take.
 */
export async function clearTake(phrase: Phrase): Promise<{ samples: Float32Array; heard?: string }> {
  if (/[/<]/.test(phrase.text)) return { samples: await sayPhrase(phrase) };
  const transcribe = await (transcriber ??= openTranscriber(1));
  const pitch = PITCHES[phrase.by];
  for (let take = 1; ; take++) {
    const samples = await sayPhrase(phrase);
    const heard = await transcribe(await revoiced(joinFloats([MARGIN, samples, MARGIN]), 1 / pitch, 1 / pitch));
    if (heard === phrase.text.toLowerCase().replace(/[.,!?]/g, "")) return { samples };
    if (take === MOST_TAKES) return { samples, heard };
  }
}

import { layerOf } from "../../engine/acoustic/frames.ts";
import {
  meanOfFrames,
  PRINT_FRAMES,
  type SpeakerModel,
  VOICE_LAYER,
  voicedFrames,
} from "../../engine/acoustic/speakers.ts";
import { inBatches } from "../../maths/batches.ts";
import type { Studio } from "../acoustic/studio.ts";
import { takesOf } from "../acoustic/takes.ts";
import { FOLDS, OLDEST_CHILD, type Source } from "../corpus/corpus.ts";
import { fitSpeakers, speakersOf } from "./fit-speakers.ts";

const CHILD_WEIGHT = 3;

/**
 * The speaker model, from everyone and without each fold. A speaker's altered copies count as that speaker, so that
 * a change of pitch, pace or room is no change of voice. Only the rated speakers are heard: the many adults of whom
 * there is one recording each made it worse at telling children apart.
 */
export async function speakerModels({
  lots,
  encoder,
  cache,
}: Omit<Studio, "report">): Promise<{ all: SpeakerModel; withoutFold: SpeakerModel[] }> {
  const lot = lots.find(({ name }) => name === "sentences")!;
  const heard: { source: Source; vector: Float32Array }[] = [];
  for (const version of lot.versions) {
    for await (const { source, speech, vectors } of takesOf(lot, version, encoder, cache)) {
      if (source.set !== "rated") continue;
      const layer = layerOf({ data: vectors }, VOICE_LAYER);
      for (const frames of inBatches(voicedFrames(speech, { from: 0, to: speech.frames.length }), PRINT_FRAMES))
        if (frames.length === PRINT_FRAMES) heard.push({ source, vector: meanOfFrames(layer, frames) });
    }
  }
  const speakers = [...Map.groupBy(heard, ({ source }) => source.speaker).values()].map((own) => ({
    fold: own[0]!.source.fold,
    weight: own[0]!.source.age! <= OLDEST_CHILD ? CHILD_WEIGHT : 1,
    vectors: own.map(({ vector }) => vector),
  }));
  const folds = FOLDS.map((fold) => speakersOf(speakers.filter((each) => each.fold === fold)));
  return { all: fitSpeakers(folds), withoutFold: FOLDS.map((fold) => fitSpeakers(folds.toSpliced(fold, 1))) };
}

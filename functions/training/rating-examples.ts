import { measureReading } from "../engine/measures/ratings/measure-reading.ts";
import { type AnalysisModels, analyzeRequest } from "../engine/assess.ts";
import { ENCODER_WIDTH } from "../engine/acoustic/frames.ts";
import { emissionsOf } from "../engine/acoustic/emissions.ts";
import type { RatingExample } from "./ratings/fit-ratings.ts";
import { heardOutOfFold, type HeldOut, type Studio } from "./acoustic/studio.ts";

/** The recordings as they are, and one copy with other voices, rooms and noise. */
const VERSIONS = [0, 1];

/** The rated sentences of a fold, measured by `models` that were fitted without it. */
export async function ratingExamples(studio: Studio, held: HeldOut, models: AnalysisModels): Promise<RatingExample[]> {
  const examples: RatingExample[] = [];
  for (const version of VERSIONS) {
    studio.report(`Measuring fold ${held.fold} of version ${version} for the ratings`);
    for (const take of await heardOutOfFold(studio, held, "sentences", version)) {
      const { speaker, fold, experts, text } = take.source;
      if (!experts) continue;
      const vectors = { data: new Float32Array(take.vectors), width: ENCODER_WIDTH };
      const audio = {
        samples: await take.samples(),
        vectors,
        emissions: emissionsOf(take.speech, take.outputs, models.phones),
      };
      const reading = measureReading(analyzeRequest(models, audio, { text, task: "sentence" }));
      if (reading) examples.push({ speaker, fold: fold!, experts, take: version, reading });
    }
  }
  return examples;
}

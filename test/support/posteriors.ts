import { headColumns } from "../../functions/engine/acoustic/posteriors.ts";
import { ENGLISH_PHONES } from "../../functions/engine/languages/english/phone-set.ts";

export const { blank: BLANK, labelCount: LABELS, labelsOf } = ENGLISH_PHONES;
export const { width: HEAD_OUTPUTS, wordQuality: WORD_QUALITY, adultVoice: ADULT_VOICE } = headColumns(ENGLISH_PHONES);

/** Random posteriors that use only `labels` and the blank. */
export function randomPosteriors(frames, labels, random) {
  const posteriors = new Float32Array(frames * LABELS);
  for (let frame = 0; frame < frames; frame++) {
    const weights = [...labels, BLANK].map((label) => [label, 0.1 + random()]);
    const total = weights.reduce((sum, [, weight]) => sum + weight, 0);
    for (const [label, weight] of weights) posteriors[frame * LABELS + label] = weight / total;
  }
  return posteriors;
}

/** Every path through the frames, with its probability and the labels that it spells: CTC by its definition. */
export function everyPath(posteriors, labels) {
  let paths = [{ path: [], probability: 1 }];
  for (let row = 0; row < posteriors.length; row += LABELS) {
    paths = paths.flatMap(({ path, probability }) =>
      [...labels, BLANK].map((label) => ({
        path: [...path, label],
        probability: probability * posteriors[row + label],
      })),
    );
  }
  return paths.map((each) => ({
    ...each,
    spelled: each.path.filter((label, i) => label !== BLANK && label !== each.path[i - 1]).join(),
  }));
}

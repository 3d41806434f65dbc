import { clamp, mean, sum } from "../../maths/numbers.ts";
import { type Evidence, SUREST, type Text } from "./evidence.ts";
import { phoneFeatures } from "./phone-features.ts";
import type { Emissions } from "../acoustic/emissions.ts";
import { readerFeatures } from "./reader-features.ts";
import { wordFeatures } from "./word-features.ts";

/** The reader's usual fit is taken from this many words on each side. */
const USUAL_WORDS = 25;

/** The numbers from which a word, and each of its phones, is judged. None says how likely the text is. */
export interface Features {
  word: Record<string, number>;
  phones: Record<string, number>[];
}

/** `evidence` is that of a whole reading, in order. */
export function featuresOf(emissions: Emissions, { words, language }: Text, evidence: Evidence[]): Features[] {
  const own = evidence.map((each) => {
    const phones = phoneFeatures(emissions, each, words[each.segment.word]!);
    return { phones, word: wordFeatures(emissions, each, words[each.segment.word]!, phones, language) };
  });
  const againstReader = readerFeatures(
    evidence,
    own.map(({ word }) => word),
    words,
  );
  return own.map(({ word, phones }, index) => {
    const others = own
      .slice(Math.max(0, index - USUAL_WORDS), index + USUAL_WORDS + 1)
      .filter((other) => other.word !== word);
    const usual = (feature: (other: typeof word) => number, prior: number) => {
      return (sum(others.map((other) => feature(other.word))) + 2 * prior) / (others.length + 2);
    };
    const [before, after] = [own[index - 1]?.word, own[index + 1]?.word];
    const usualDoubt = usual((other) => clamp(other.against, -8, 3), -2);
    const usualQuality = usual((other) => other.wordQuality, 2.5);
    const whole = {
      ...word,
      ...againstReader[index]!,
      usualDoubt,
      usualQuality,
      usualRating: usual((other) => other.rating, 1.2),
      usualPace: word.pace - usual((other) => other.pace, -2.2),
      usualRoom: word.room - usual((other) => other.room, 1.8),
      usualOwn: usual((other) => other.ownPerPhone, -0.3),
      usualAlone: usual((other) => other.alone, -2),
      nearbyOwn: mean(own.slice(Math.max(0, index - 3), index + 4).map((other) => other.word.ownPerPhone)),
      againstUsual: word.against - usualDoubt,
      qualityOverUsual: word.wordQuality - usualQuality,
      againstBefore: before?.against ?? -SUREST,
      againstAfter: after?.against ?? -SUREST,
      qualityBefore: before?.wordQuality ?? usualQuality,
      qualityAfter: after?.wordQuality ?? usualQuality,
    };
    const withNeighbours = phones.map((phone, i) => ({
      ...phone,
      oddsBefore: phones[i - 1]?.odds ?? -SUREST - 1,
      oddsAfter: phones[i + 1]?.odds ?? -SUREST - 1,
      phoneQualityBefore: phones[i - 1]?.quality ?? 9,
      phoneQualityAfter: phones[i + 1]?.quality ?? 9,
      ...whole,
    }));
    return { word: whole, phones: withNeighbours };
  });
}

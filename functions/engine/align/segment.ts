export interface HeardPhone {
  label: number;
  frame: number;
  /** The index of the expected phone that it stands for. */
  expected?: number;
}

/** A try at a word of the text, or, without `word`, a stretch of other speech. A word left out has nothing heard. */
export interface Segment {
  word?: number;
  labels: number[];
  heard: HeardPhone[];
}

export type WordSegment = Segment & { word: number };

export function isWordSegment(segment: Segment): segment is WordSegment {
  return segment.word !== undefined;
}

export function isHeard({ heard }: Segment): boolean {
  return heard.length > 0;
}

export function isSpokenWord(segment: Segment): segment is WordSegment {
  return isWordSegment(segment) && isHeard(segment);
}

import type { Phone } from "../../contract/score.ts";

/**
 * Consonants: manner (0 stop, 1 affricate, 2 fricative, 3 nasal, 4 liquid, 5 glide), place from lips (0) to glottis,
 * and voicing. Vowels: 7 (8 for a diphthong), backness, and openness.
 */
// oxfmt-ignore
export const ARTICULATION: Record<Phone, [manner: number, place: number, source: number]> = {
  P: [0, 0, 0], B: [0, 0, 1], T: [0, 2, 0], D: [0, 2, 1], K: [0, 4, 0], G: [0, 4, 1], CH: [1, 3, 0], JH: [1, 3, 1],
  F: [2, 0.5, 0], V: [2, 0.5, 1], TH: [2, 1.5, 0], DH: [2, 1.5, 1], S: [2, 2, 0], Z: [2, 2, 1], SH: [2, 3, 0],
  ZH: [2, 3, 1], HH: [2, 5, 0], M: [3, 0, 1], N: [3, 2, 1], NG: [3, 4, 1], L: [4, 2, 1], R: [4, 3, 1], W: [5, 0, 1],
  Y: [5, 3, 1], IY: [7, 0, 0], IH: [7, 0.5, 0.7], EY: [7.5, 0, 1.3], EH: [7, 0.5, 2], AE: [7, 0.5, 2.8],
  AH: [7, 2, 2], ER: [6.5, 2, 1.4], AA: [7, 3, 3], AO: [7, 4, 2.4], OW: [7.5, 4, 1.4], UH: [7, 3.5, 0.7],
  UW: [7, 4, 0], AY: [8, 1.5, 3], AW: [8, 3, 3], OY: [8, 3.5, 1.8],
};

/** 0 for the same phone, about 1 for those that accents confuse, and up to 12. */
export function phoneDistance(a: Phone, b: Phone): number {
  const other = ARTICULATION[b];
  return ARTICULATION[a].reduce((total, value, i) => total + Math.abs(value - other[i]!), 0);
}

import type { Span } from "./frames.ts";
import type { Posteriors } from "./posteriors.ts";

/** A label that stays under this throughout a span is not tried as a rival. */
const NEGLIGIBLE = 2e-5;
const LOWEST = 1e-300;

/** The frames of `span`, with each run of sure blanks cut to one frame. */
export function windowOf({ data: posteriors, phones }: Posteriors, { from, to }: Span): Posteriors {
  const { labelCount } = phones;
  const window = new Float32Array((to - from) * labelCount);
  let length = 0;
  let wasBlank = false;
  for (let row = from * labelCount; row < to * labelCount; row += labelCount) {
    const isBlank = posteriors[row + phones.blank]! > 0.99995;
    if (!isBlank || !wasBlank) {
      window.set(posteriors.subarray(row, row + labelCount), length);
      length += labelCount;
    }
    wasBlank = isBlank;
  }
  return { data: window.subarray(0, length), phones };
}

/** The log-probability that `window` holds exactly these labels, over all of their timings. */
export function logLikelihood(window: Posteriors, labels: number[]): number {
  const { phone, blank } = forward(window, labels, 1).at(-1)!;
  return Math.log(phone.at(-1)! + blank.at(-1)! + LOWEST);
}

/** The log-probability of the likeliest label at each frame: the best free path. */
export function freeLogLikelihood({ data: window, phones: { labelCount } }: Posteriors): number {
  let total = 0;
  for (let row = 0; row < window.length; row += labelCount) {
    let likeliest = 0;
    for (let i = row; i < row + labelCount; i++) likeliest = Math.max(likeliest, window[i]!);
    total += Math.log(likeliest);
  }
  return total;
}

/**
 * For the labels with those from `from` up to `to` taken out, the log-probability with each phone in their place
 * and, at the blank's, with nothing there.
 */
export type Replacements = (from: number, to: number) => Float32Array;

/** Each edit joins one forward and one backward pass, so it costs a single sweep of the window. */
export function replacementsIn(posteriors: Posteriors, labels: number[]): Replacements {
  const { data: window, phones } = posteriors;
  const { labelCount } = phones;
  const frames = window.length / labelCount;
  const prefixes = forward(posteriors, labels, 1);
  const suffixes = forward(posteriors, labels.toReversed(), -1);
  const isHeard = new Uint8Array(labelCount);
  for (let i = 0; i < window.length; i++) if (window[i]! > NEGLIGIBLE) isHeard[i % labelCount] = 1;

  return (from, to) => {
    const [prefix, suffix] = [prefixes[from]!, suffixes[labels.length - to]!];
    const [left, right] = [labels[from - 1] ?? -1, labels[to] ?? -2];
    const result = new Float32Array(labelCount).fill(-Infinity);
    let joined = 0;
    for (let t = 0; t <= frames; t++) {
      joined += prefix.phone[t]! * (suffix.blank[frames - t]! + (left === right ? 0 : suffix.phone[frames - t]!));
    }
    result[phones.blank] = Math.log(joined + LOWEST);
    for (let label = 0; label < phones.blank; label++) {
      if (!isHeard[label]) continue;
      // The same phone twice needs a blank between.
      const [afterLeft, beforeRight] = [Number(label !== left), Number(label !== right)];
      let inside = 0;
      let total = LOWEST;
      for (let t = 0; t < frames; t++) {
        inside = (inside + prefix.blank[t]! + afterLeft * prefix.phone[t]!) * window[t * labelCount + label]!;
        total += inside * (suffix.blank[frames - t - 1]! + beforeRight * suffix.phone[frames - t - 1]!);
      }
      result[label] = Math.log(total);
    }
    return result;
  };
}

/** At [n], by the number of frames used: the probability of the first n labels, ending in the last one or a blank. */
function forward({ data: window, phones }: Posteriors, labels: number[], direction: 1 | -1) {
  const { labelCount } = phones;
  const frames = window.length / labelCount;
  const start = direction === 1 ? 0 : window.length - labelCount;
  const prefixes: { phone: number[]; blank: number[] }[] = [];
  for (let n = 0; n <= labels.length; n++) {
    const [phone, blank] = [[n === 0 ? 1 : 0], [0]];
    const before = prefixes[n - 1];
    const label = labels[n - 1]!;
    const adjoins = Number(label !== labels[n - 2]);
    for (let t = 0, row = start; t < frames; t++, row += direction * labelCount) {
      phone.push(before ? (phone[t]! + before.blank[t]! + adjoins * before.phone[t]!) * window[row + label]! : 0);
      blank.push((blank[t]! + phone[t]!) * window[row + phones.blank]!);
    }
    prefixes.push({ phone, blank });
  }
  return prefixes;
}

import { ENGLISH_PHONES } from "../../engine/languages/english/phone-set.ts";

const { blank: BLANK, labelCount: LABELS } = ENGLISH_PHONES;

/** A phone that was to be said. */
export interface Target {
  label: number;
  /** Unless it is "itself", the phone may also be missing. Experts heard "another" where they gave it next to nothing. */
  saidAs: "itself" | "any" | "another";
  /** Experts' scores for the phone and for its word, 0-1. */
  phoneScore: number;
  wordScore: number;
}

/** Every way of saying a sentence. Node 0 is the start; each node has a phone state and then a blank state. */
export interface Lattice {
  nodes: { target: Target | undefined; after: number[] }[];
  ends: number[];
}

/** Each word is a list of ways to say it. */
export function latticeOf(words: Target[][][]): Lattice {
  const nodes: Lattice["nodes"] = [{ target: undefined, after: [] }];
  let ends = [0];
  for (const ways of words) {
    const wordEnds = ways.flatMap((way) => {
      return way.reduce((after, target) => {
        const node = nodes.push({ target, after }) - 1;
        return target.saidAs === "itself" ? [node] : [...after, node];
      }, ends);
    });
    ends = [...new Set(wordEnds)];
  }
  return { nodes, ends };
}

export interface Occupancy {
  logLikelihood: number;
  /** [frame, node]: the probability of being in that node's phone state. The rest of each frame is blank. */
  shares: Float64Array;
}

/** The probability that a frame, whose posteriors begin at `row`, holds what was said for `target`. */
function emission({ label, saidAs }: Target, posteriors: Float32Array, row: number): number {
  if (saidAs === "itself") return posteriors[row + label]!;
  return Math.max(1 - posteriors[row + BLANK]! - (saidAs === "another" ? posteriors[row + label]! : 0), 1e-6);
}

/** The lattice's arcs in order of their nodes: those into node n are `first[n]` up to `first[n + 1]`. */
function arcsOf({ nodes }: Lattice): { first: Int32Array; sources: Int32Array; adjoins: Float64Array } {
  const labelOf = (node: number) => (nodes[node]!.target?.saidAs === "itself" ? nodes[node]!.target.label : NaN);
  const arcs = nodes.flatMap(({ after }, to) => after.map((from) => ({ from, to })));
  const first = new Int32Array(nodes.length + 1);
  nodes.forEach(({ after }, node) => (first[node + 1] = first[node]! + after.length));
  return {
    first,
    sources: Int32Array.from(arcs, ({ from }) => from),
    // The same phone twice needs a blank between.
    adjoins: Float64Array.from(arcs, ({ from, to }) => Number(labelOf(from) !== labelOf(to))),
  };
}

/** Far below any path that counts, and above the denormal numbers, whose arithmetic is slow. */
const NEGLIGIBLE = 1e-250;

/** Connectionist temporal classification's forward-backward pass (Graves et al. 2006), over a lattice. */
export function occupancy(lattice: Lattice, posteriors: Float32Array): Occupancy {
  const { nodes, ends } = lattice;
  const frames = posteriors.length / LABELS;
  const count = nodes.length;
  const { first, sources, adjoins } = arcsOf(lattice);

  const shares = new Float64Array((frames + 1) * count);
  const blanks = new Float64Array(count);
  const scales = new Float64Array(frames);
  let total = (blanks[0] = 1);
  for (let frame = 0; frame < frames; frame++) {
    const before = frame * count;
    const blank = posteriors[frame * LABELS + BLANK]!;
    const scale = (scales[frame] = 1 / total);
    total = 0;
    // Nodes come after their predecessors, whose blanks are therefore still those of the frame before.
    for (let node = count - 1; node >= 0; node--) {
      const own = shares[before + node]!;
      let arriving = own;
      for (let arc = first[node]!; arc < first[node + 1]!; arc++) {
        arriving += blanks[sources[arc]!]! + adjoins[arc]! * shares[before + sources[arc]!]!;
      }
      const staying = blanks[node]! + own;
      total += blanks[node] = staying > NEGLIGIBLE ? staying * blank * scale : 0;
      if (arriving < NEGLIGIBLE) continue;
      total += shares[before + count + node] =
        arriving * emission(nodes[node]!.target!, posteriors, frame * LABELS) * scale;
    }
  }
  const ending = ends.reduce((sum, node) => sum + shares[frames * count + node]! + blanks[node]!, 0);

  const phoneOnward = new Float64Array(count);
  const blankOnward = new Float64Array(count);
  for (const node of ends) phoneOnward[node] = blankOnward[node] = 1 / ending;
  for (let frame = frames - 1; frame >= 0; frame--) {
    const blank = posteriors[frame * LABELS + BLANK]! * scales[frame]!;
    for (let node = 1; node < count; node++) {
      const onward = phoneOnward[node]!;
      shares[(frame + 1) * count + node]! *= onward;
      const byBlank = (blankOnward[node] = blankOnward[node]! > NEGLIGIBLE ? blankOnward[node]! * blank : 0);
      phoneOnward[node] = byBlank;
      if (onward < NEGLIGIBLE) continue;
      const byPhone = onward * emission(nodes[node]!.target!, posteriors, frame * LABELS) * scales[frame]!;
      phoneOnward[node] = byPhone + byBlank;
      for (let arc = first[node]!; arc < first[node + 1]!; arc++) {
        blankOnward[sources[arc]!]! += byPhone;
        phoneOnward[sources[arc]!]! += adjoins[arc]! * byPhone;
      }
    }
  }
  const logLikelihood = scales.reduce((sum, scale) => sum - Math.log(scale), Math.log(ending));
  return { logLikelihood, shares: shares.subarray(count) };
}

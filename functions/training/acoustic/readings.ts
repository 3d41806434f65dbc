import type { Task } from "../../contract/tasks.ts";
import { type Emissions, emissionsOf } from "../../engine/acoustic/emissions.ts";
import { joinFloats } from "../../engine/acoustic/frames.ts";
import { follow } from "../../engine/align/follow.ts";
import type { Costs } from "../../engine/align/grammar.ts";
import type { Segment } from "../../engine/align/segment.ts";
import type { Text } from "../../engine/judge/evidence.ts";
import { ENGLISH } from "../../engine/languages/english/english.ts";
import { type Random, shuffled } from "../../maths/random.ts";
import type { LabelledWord } from "./labels.ts";
import type { HeardTake } from "./studio.ts";

const PASSAGE_SENTENCES = 20;

/** Takes of one speaker joined into a recording, and a text whose every miscue is known. */
export interface Reading {
  emissions: Emissions;
  task: Task;
  lines: LabelledWord[][];
}

/** Each speaker's takes, in lots of a passage's length. */
export function bySpeaker(takes: HeardTake[], random: Random): HeardTake[][] {
  return [...Map.groupBy(shuffled(random, takes), ({ source }) => source.speaker).values()].flatMap((own) => [
    ...Map.groupBy(own, (_, index) => Math.floor(index / PASSAGE_SENTENCES)).values(),
  ]);
}

export function joinedEmissions(takes: HeardTake[]): Emissions {
  let offset = 0;
  const frames = takes.flatMap(({ speech }) => {
    const shifted = Array.from(speech.frames, (frame) => frame + offset);
    offset = (shifted.at(-1) ?? offset) + 1;
    return shifted;
  });
  const speech = {
    ...takes[0]!.speech,
    frames: Int32Array.from(frames),
    loudness: joinFloats(takes.map(({ speech }) => speech.loudness)),
  };
  const heads = takes[0]!.outputs.map(({ width }, head) => {
    return { data: joinFloats(takes.map(({ outputs }) => outputs[head]!.data)), width };
  });
  return emissionsOf(speech, heads, ENGLISH.phones);
}

export function followed({ emissions, task, lines }: Reading, costs: Costs): { text: Text; segments: Segment[] } {
  const words = lines.flatMap((line, index) => line.map(({ word }) => ({ ...word, line: index })));
  return {
    text: { words, language: ENGLISH },
    segments: follow(emissions, { words, task }, costs).segments,
  };
}

import { median } from "simple-statistics";
import { FRAME_SECONDS, type Span } from "../acoustic/frames.ts";
import type { Speech } from "../acoustic/speech.ts";

/** Sounds that are said one by one have at least this silence between them. */
const APART_SECONDS = 0.1;
/** A word's last stop is released within this time, briefly or far more faintly than its vowel. */
export const CLOSURE_SECONDS = 0.22;
const RELEASE_BELOW_DB = 14;
/** A sound that is no longer is a release, and a shorter one a click. */
const BRIEF_FRAMES = 3;
/** The least decibels that a sound has: against the speech level, and above the room. */
const LEAST = { faint: [-40, 8], clear: [-32, 8], clearPeak: [-27, 12] } as const;
/** The room is heard in the frames that are this far from any that has the child's full voice. */
const [ROOM_FRAMES, VOICE_DB] = [10, -10];

/** Speech between two silences, in kept frames and in seconds into the recording. */
export interface Talkspurt extends Span {
  start: number;
  end: number;
  peakDb: number;
  /** It may be a soft /f/ or /h/, but as well a breath or the room. */
  isFaint?: boolean;
}

export function findTalkspurts(speech: Speech): Talkspurt[] {
  const roomDb = roomLoudness(speech);
  const dbOf = ([least, aboveRoom]: readonly [number, number]) => Math.max(least, roomDb + aboveRoom);
  const clear = louderThan(speech, dbOf(LEAST.clear)).filter(({ peakDb }) => peakDb > dbOf(LEAST.clearPeak));
  const faint = louderThan(speech, dbOf(LEAST.faint)).filter(
    ({ from, to }) => !clear.some((other) => other.from < to && other.to > from),
  );
  return [...clear, ...faint.map((each) => ({ ...each, isFaint: true }))].sort((a, b) => a.from - b.from);
}

/** Its median, since classmates' talk is mostly well above the recording's floor, which stands in where there are no pauses. */
function roomLoudness({ frames, loudness, floorDb, levelDb }: Speech): number {
  const all = Array<number>((frames.at(-1) ?? 0) + 1).fill(floorDb - levelDb);
  frames.forEach((number, frame) => (all[number] = loudness[frame]!));
  const isRoom = (at: number) =>
    all.slice(Math.max(0, at - ROOM_FRAMES), at + ROOM_FRAMES).every((db) => db < VOICE_DB);
  return median([...Array<number>(ROOM_FRAMES).fill(floorDb - levelDb), ...all.filter((_, at) => isRoom(at))]);
}

function louderThan({ frames, loudness }: Speech, leastDb: number): Talkspurt[] {
  const loud = [...frames].flatMap((number, frame) => {
    const [start, peakDb] = [number * FRAME_SECONDS, loudness[frame]!];
    return peakDb < leastDb ? [] : { from: frame, to: frame + 1, start, end: start + FRAME_SECONDS, peakDb };
  });
  const runs = merged(loud, (last, next) => next.start - last.end < APART_SECONDS - FRAME_SECONDS / 2);
  const sounds = runs.filter(({ from, to }) => to - from > 1);
  return merged(sounds, isRelease).filter(({ from, to }) => to - from >= BRIEF_FRAMES);
}

function merged(all: Talkspurt[], joins: (last: Talkspurt, next: Talkspurt) => boolean): Talkspurt[] {
  const kept: Talkspurt[] = [];
  for (const next of all) {
    const last = kept.at(-1);
    if (!last || !joins(last, next)) kept.push(next);
    else Object.assign(last, { to: next.to, end: next.end, peakDb: Math.max(last.peakDb, next.peakDb) });
  }
  return kept;
}

function isRelease(last: Talkspurt, { from, to, start, peakDb }: Talkspurt): boolean {
  const isSlight = to - from <= BRIEF_FRAMES || peakDb < last.peakDb - RELEASE_BELOW_DB;
  return isSlight && start - last.end < CLOSURE_SECONDS;
}

import assert from "node:assert/strict";
import { test } from "node:test";
import { findDeadAir } from "../../../functions/engine/acoustic/dead-air.ts";
import { SAMPLE_RATE } from "../../../functions/engine/acoustic/frames.ts";
import { normal, seededRandom } from "../../../functions/maths/random.ts";
import { assertNear } from "../../support/near.ts";

const VOICE_DB = -20;
const random = seededRandom(1);
const hiss = (db: number) => () => normal(random) * 10 ** (db / 20);
const room = (db: number) => (second: number) => hiss(db - 8)() + Math.sin(2000 * second) * 10 ** (db / 20);

/** Five seconds of words and pauses, then five of whatever follows. */
function endOf(pauses, after) {
  const samples = Float32Array.from({ length: 10 * SAMPLE_RATE }, (_, at) => {
    const second = at / SAMPLE_RATE;
    const fadingWord = hiss(VOICE_DB - 250 * Math.max(0, (second % 1) - 0.3));
    return second >= 5 ? after(second) : fadingWord() + pauses(second);
  });
  return findDeadAir(samples, VOICE_DB);
}

test("hiss after a reading whose pauses were silenced is a dead microphone", () => {
  for (const hissDb of [-50, -70, -90]) assertNear(endOf(hiss(-120), hiss(hissDb)).last.start, 5, 0.1);
});

test("hiss far fainter or far louder than the room is a dead microphone", () => {
  for (const hissDb of [-80, -48]) assertNear(endOf(room(-65), hiss(hissDb)).last.start, 5, 0.5);
});

test("a stop is no dead microphone, though the recorder turns the room up or puts comfort noise in its place", () => {
  const stops = [room(-65), room(-48), hiss(-66), hiss(-58)].map((after) => endOf(room(-65), after));
  for (const { last, silentEnd } of stops) assert.deepEqual([last, silentEnd], [undefined, undefined]);
});

test("where pauses are zeros, an end in zeros could be either", () => {
  const { last, silentEnd } = endOf(hiss(-120), hiss(-120));
  assert.equal(last, undefined);
  assertNear(silentEnd.start, 4.6, 0.1);
});

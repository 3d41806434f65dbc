import assert from "node:assert/strict";
import { test } from "node:test";
import { FRAME_SAMPLES } from "../../../functions/engine/acoustic/frames.ts";
import { ENGLISH_PHONES } from "../../../functions/engine/languages/english/phone-set.ts";
import { emissionsOf } from "../../../functions/engine/acoustic/emissions.ts";
import { findSpeech } from "../../../functions/engine/acoustic/speech.ts";
import { assertNear } from "../../support/near.ts";
import { BLANK, HEAD_OUTPUTS, LABELS, WORD_QUALITY } from "../../support/posteriors.ts";

/** A head that is sure of each label at its frame, and judges a word only there. */
function headWith(spikes: Record<number, number>, quality = 0) {
  const data = new Float32Array(30 * HEAD_OUTPUTS);
  for (let frame = 0; frame < 30; frame++) {
    data[frame * HEAD_OUTPUTS + (spikes[frame] ?? BLANK)] = 12;
    data[frame * HEAD_OUTPUTS + WORD_QUALITY] = frame in spikes ? quality : -50;
  }
  return { data, width: HEAD_OUTPUTS };
}

test("heads that put each phone at a different frame are as sure together as alone", () => {
  const heads = [
    headWith({ 5: 1, 12: 2, 20: 3 }, 1),
    headWith({ 6: 1, 11: 2, 22: 3 }, 2),
    headWith({ 7: 1, 13: 2, 19: 3 }, 3),
  ];
  const { spikes, posteriors, outputs } = emissionsOf(undefined, heads, ENGLISH_PHONES);
  assert.deepEqual(
    spikes.map(({ label }) => label),
    [1, 2, 3],
  );
  for (const { frame, label } of spikes) {
    assert.ok(posteriors.data[frame * LABELS + label] > 0.99);
    assertNear(outputs.data[frame * HEAD_OUTPUTS + WORD_QUALITY], 2, 0.01);
  }
});

test("a phone that the first head lacks is not lost in bringing the others into step", () => {
  const heads = [headWith({ 5: 1, 12: 3 }), headWith({ 6: 1, 8: 2, 13: 3 }), headWith({ 6: 1, 8: 2, 13: 3 })];
  assert.deepEqual(
    emissionsOf(undefined, heads, ENGLISH_PHONES).spikes.map(({ label }) => label),
    [1, 2, 3],
  );
});

test("a faint click is kept just after a word, where it is a stop's release, and nowhere else", () => {
  const levels = new Float32Array(200).fill(1e-4).fill(0.3, 20, 60);
  levels[72] = levels[150] = 0.005;
  const samples = Float32Array.from(
    { length: 200 * FRAME_SAMPLES },
    (_, i) => Math.sin(i) * levels[Math.floor(i / FRAME_SAMPLES)],
  );
  const { frames } = findSpeech(samples);
  assert.deepEqual([frames[0], frames.at(-1), frames.length], [13, 75, 63]);
});

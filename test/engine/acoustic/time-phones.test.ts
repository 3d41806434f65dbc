import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { PHONES } from "../../../functions/contract/score.ts";
import { SAMPLE_RATE } from "../../../functions/engine/acoustic/frames.ts";
import { between, seededRandom } from "../../../functions/maths/random.ts";
import { pronounce } from "../../../functions/engine/languages/english/pronounce.ts";
import type { PhoneRun } from "../../../functions/engine/acoustic/boundaries/phone-run.ts";
import { timePhones } from "../../../functions/engine/acoustic/boundaries/time-phones.ts";
import { noise, withBackground } from "../../../functions/training/corpus/augment.ts";
import timing from "../../../functions/models/english/timing.json" with { type: "json" };
import { assertNear } from "../../support/near.ts";
import { scripted } from "../../support/scripted.ts";
import { ENGLISH_PHONES } from "../../../functions/engine/languages/english/phone-set.ts";

const { samples, phrases } = await scripted("(2) sun. (0.3) green. (6) house. (0.15) mat. (4)");

/** Spikes spread evenly over each word, each then moved by up to 60 ms. */
function roughUnits(seed: number): PhoneRun[] {
  const random = seededRandom(seed);
  return phrases.map(({ text, start, end }) =>
    pronounce(text.replace(".", ""))[0]!.map((phone, index, { length }) => {
      return { phone, spike: start + ((index + 0.5) * (end - start)) / length + between(random, -0.06, 0.06) };
    }),
  );
}

function assertWordsFound(sound: Float32Array, tolerance: number): void {
  timePhones(timing.boundaries, ENGLISH_PHONES, sound, roughUnits(1)).forEach((phones, index) => {
    assertNear(phones[0]!.start, phrases[index]!.start, tolerance);
    assertNear(phones.at(-1)!.end, phrases[index]!.end, tolerance);
  });
}

test("words start and end where their sound does, whatever the pauses around them", () => {
  assertWordsFound(samples, 0.06);
});

test("steady noise does not stretch words into their pauses", () => {
  assertWordsFound(withBackground(samples, noise(samples.length, seededRandom(1)), 10), 0.1);
});

test("the boundaries come from the sound, not from the spikes", () => {
  const [first, second] = [1, 2].map((seed) =>
    timePhones(timing.boundaries, ENGLISH_PHONES, samples, roughUnits(seed)).flat(),
  );
  first!.forEach(({ start }, index) => assertNear(second![index]!.start, start, 0.02));
});

test("a unit without phones keeps its place in the result", () => {
  const [sun] = roughUnits(1);
  const lengths = (units: PhoneRun[]) =>
    timePhones(timing.boundaries, ENGLISH_PHONES, samples, units).map(({ length }) => length);
  assert.deepEqual(lengths([[], sun!, []]), [0, 3, 0]);
  assert.deepEqual(lengths([[]]), [0]);
});

test("any phones at any frames get ordered times inside the recording, near their spikes", () => {
  const heard = fc.record({ phone: fc.constantFrom(...PHONES), frame: fc.nat(149), startsUnit: fc.boolean() });
  const row = fc.uniqueArray(heard, { selector: ({ frame }) => frame, minLength: 1, maxLength: 150, size: "max" });
  const sounds = fc.constantFrom(samples.slice(SAMPLE_RATE, 4 * SAMPLE_RATE), new Float32Array(3 * SAMPLE_RATE));
  const property = fc.property(row, sounds, (spikes, sound) => {
    const units: { phone: (typeof PHONES)[number]; spike: number }[][] = [[]];
    for (const { phone, frame, startsUnit } of spikes.toSorted((a, b) => a.frame - b.frame)) {
      if (startsUnit) units.push([]);
      units.at(-1)!.push({ phone, spike: (frame + 0.5) * 0.02 });
    }
    const timed = timePhones(timing.boundaries, ENGLISH_PHONES, sound, units).flat();
    units.flat().forEach(({ spike }, index) => {
      const { start, end } = timed[index]!;
      assert.ok((timed[index - 1]?.end ?? 0) <= start && start < end && end <= 3);
      assert.ok(start < spike + 0.12 && end > spike - 0.12);
    });
  });
  fc.assert(property, { seed: 1, numRuns: 60, endOnFailure: true });
});

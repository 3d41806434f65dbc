import assert from "node:assert/strict";
import { test } from "node:test";
import { emissionsOf } from "../../functions/engine/acoustic/emissions.ts";
import { headColumns } from "../../functions/engine/acoustic/posteriors.ts";
import { follow } from "../../functions/engine/align/follow.ts";
import { COSTS } from "../../functions/engine/align/grammar.ts";
import { evidenceOf } from "../../functions/engine/judge/evidence.ts";
import { ENGLISH } from "../../functions/engine/languages/english/english.ts";
import { phoneSet } from "../../functions/engine/languages/phone-set.ts";
import { arpabet } from "../../functions/engine/languages/phones.ts";

test("a language with other phones, in another order, is followed and judged by its own labels", () => {
  const phones = phoneSet(["S", "T", "IY", "M", "P", "UW", "N"]);
  const language = { ...ENGLISH, phones, misreadings: () => [] };
  const words = ENGLISH.parsePassage("meet soon team").words.map((word) => ({ ...word, variants: [] }));
  const frames = phones
    .labelsOf(arpabet("M IY T S UW P T IY M").phones)
    .flatMap((label) => [label, phones.blank, phones.blank]);
  const { width } = headColumns(phones);
  const data = new Float32Array(frames.length * width);
  frames.forEach((label, frame) => (data[frame * width + label] = 12));
  const speech = {
    frames: Int32Array.from(frames.keys()),
    loudness: new Float32Array(frames.length),
    levelDb: -20,
    floorDb: -70,
  };
  const emissions = emissionsOf(speech, [{ data, width }], phones);

  const { segments } = follow(emissions, { words, task: "sentence" }, COSTS);
  const likelier = evidenceOf(emissions, { words, language }, segments).map(({ rivals }) =>
    rivals.filter(({ odds, kind }) => odds > 5 && kind === "changed").map(({ at, label }) => [at, phones.list[label]]),
  );
  assert.deepEqual(likelier, [[], [[2, "P"]], []]);
});

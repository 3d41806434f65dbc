// The processor time that timing phones costs for a minute of audio, cepstra included, at three lengths.
//   node test/bench/phone-times.ts
import { joinFloats, SAMPLE_RATE } from "../../functions/engine/acoustic/frames.ts";
import { timePhones } from "../../functions/engine/acoustic/boundaries/time-phones.ts";
import { readSamples } from "../../functions/training/corpus/corpus.ts";
import sample from "../../functions/models/english/sample/reading.json" with { type: "json" };
import timing from "../../functions/models/english/timing.json" with { type: "json" };
import { alignSentence, spikesAtMiddles } from "../../functions/training/timing/align-freely.ts";
import { ENGLISH_PHONES } from "../../functions/engine/languages/english/phone-set.ts";

const samples = await readSamples(`${import.meta.dirname}/../../functions/models/english/sample/reading.opus`);
const seconds = samples.length / SAMPLE_RATE;
const units = spikesAtMiddles(alignSentence(timing.boundaries, samples, sample.script.replace(/\([\d.]+\)/g, "")));

for (const copies of [2, 6, 20]) {
  const recording = joinFloats(Array(copies).fill(samples));
  const spoken = Array.from({ length: copies }, (_, copy) =>
    units.map((unit) => unit.map(({ phone, spike }) => ({ phone, spike: spike + copy * seconds }))),
  ).flat();
  const runs = Array.from({ length: 3 }, () => {
    const before = process.cpuUsage();
    timePhones(timing.boundaries, ENGLISH_PHONES, recording, spoken);
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1000;
  });
  const minutes = (copies * seconds) / 60;
  console.log(`${minutes.toFixed(1)} minutes: ${(Math.min(...runs) / minutes).toFixed(0)} ms a minute`);
}

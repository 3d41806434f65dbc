import assert from "node:assert/strict";
import { test } from "node:test";
import { emissionsOf } from "../../../functions/engine/acoustic/emissions.ts";
import { ENGLISH_PHONES } from "../../../functions/engine/languages/english/phone-set.ts";
import { COSTS } from "../../../functions/engine/align/grammar.ts";
import { follow } from "../../../functions/engine/align/follow.ts";
import { evidenceOf } from "../../../functions/engine/judge/evidence.ts";
import { featuresOf } from "../../../functions/engine/judge/features.ts";
import { nameMiscue } from "../../../functions/engine/judge/name-miscue.ts";
import { ENGLISH } from "../../../functions/engine/languages/english/english.ts";
import { arpabet } from "../../../functions/engine/languages/phones.ts";
import { idealReading } from "../../support/ideal.ts";
import { BLANK, HEAD_OUTPUTS, labelsOf } from "../../support/posteriors.ts";

/** What a sure head gives for these phones. */
function hearing(notation: string) {
  const frames = labelsOf(arpabet(notation).phones).flatMap((label) => [label, BLANK, BLANK]);
  const data = new Float32Array(frames.length * HEAD_OUTPUTS);
  frames.forEach((label, frame) => (data[frame * HEAD_OUTPUTS + label] = 12));
  const loudness = new Float32Array(frames.length);
  const speech = { frames: Int32Array.from(frames.keys()), loudness, levelDb: -20, floorDb: -70 };
  return emissionsOf(speech, [{ data, width: HEAD_OUTPUTS }], ENGLISH_PHONES);
}

function featuresFor(printed: string, emissions) {
  const text = { words: ENGLISH.parsePassage(printed).words, language: ENGLISH };
  const { segments } = follow(emissions, { ...text, task: "sentence" }, COSTS);
  return featuresOf(emissions, text, evidenceOf(emissions, text, segments)).map(({ word }) => word);
}

test("each kind of miscue is named, with the sounds that were said", () => {
  const miscues = [
    ["knife", "K AH N AY F", "as-spelled"],
    ["said", "S EY D", "as-spelled"],
    ["looked", "L UH K IH D", "as-spelled"],
    ["jumped", "JH AH M P", "ending"],
    ["dog", "D AO G Z", "ending"],
    ["hope", "HH AA P", "vowel"],
    ["bed", "B AE D", "vowel"],
    ["big", "D IH G", "consonant"],
    ["sock", "S AA T", "consonant"],
    ["flowers", "F AW ER Z", "blend"],
    ["stop", "S AA P", "blend"],
    ["was", "S AO", "small-word"],
    ["horse", "HH AW S", "guess"],
    ["elephant", "Z IH B R OW K", undefined],
  ];
  for (const [printed, notation, kind] of miscues) {
    const emissions = hearing(notation);
    const { saidPhones, miscue } = nameMiscue(
      emissions,
      emissions.spikes,
      ENGLISH.parsePassage(printed).words[0],
      ENGLISH,
    );
    assert.deepEqual([printed, saidPhones.join(" "), miscue], [printed, notation, kind]);
  }
});

test("a misreading that is no word is respelled, and a real one is given its own spelling", () => {
  const said = (notation) => nameMiscue(hearing(notation), hearing(notation).spikes, undefined, ENGLISH).said;
  assert.deepEqual([said("HH AW S"), said("Z IH B R OW K")], ["house", "zibroke"]);
});

test("a predictable misreading counts against a word even where it is two phones away", () => {
  const [, , misread] = featuresFor("a big knife fell", hearing("AH B IH G K AH N AY F F EH L"));
  const [, , read] = featuresFor("a big knife fell", hearing("AH B IH G N AY F F EH L"));
  assert.ok(misread.asSpelled > misread.against && misread.asSpelled > 10);
  assert.ok(read.predictable < -5);
});

test("an ending counts against a word even after a stop's long closure, but a word said next does not", () => {
  const kick = (script: string) => featuresFor("kick moon", idealReading(script).audio.emissions)[0];
  assert.ok(kick("kick (0.2) /T/ (1) moon").addedLast > 5);
  assert.ok(kick("kick (0.2) /AH/ (1) moon").addedLast < -5);
  assert.ok(kick("kick (0.6) /T/ (1) moon").addedLast < -5);
});

test("a sound that the reader changes in every word is a habit, unless it is a predictable misreading", () => {
  const lisped = featuresFor("thin moth bath thumb", hearing("F IH N M AO F B AE F F AH M"))[2];
  const once = featuresFor("thin moth bath thumb", hearing("TH IH N M AO TH B AE F TH AH M"))[2];
  assert.ok(lisped.habitAtRival > 4 && once.habitAtRival === 0);
  const shortened = featuresFor("hope note robe cone", hearing("HH AA P N AA T R AA B K AA N"))[2];
  assert.deepEqual([shortened.habitAtRival, shortened.predictable > 5], [0, true]);
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { followItems } from "../../../functions/engine/items/follow-items.ts";
import { recognizeWritten } from "../../../functions/engine/items/recognize-talkspurts.ts";
import { findTalkspurts } from "../../../functions/engine/items/talkspurts.ts";
import { promptOf } from "../../../functions/engine/prompt.ts";
import { ENGLISH_PHONES } from "../../../functions/engine/languages/english/phone-set.ts";

/** Each loudness, in decibels against the speech level, lasts 0.3 s. */
function found(levels, floorDb = -60) {
  const loudness = Float32Array.from(levels.flatMap((db) => Array(15).fill(db)));
  const speech = { frames: Int32Array.from(loudness.keys()), loudness, levelDb: 0, floorDb };
  return findTalkspurts(speech).map(({ from, to, isFaint }) => `${from / 15}-${to / 15}${isFaint ? " faint" : ""}`);
}

/** The item and place of each phone that is kept. Those in brackets are faint. */
function followed(text, phones) {
  const written = phones.split(" ").map((each) => ({ phones: [each.replaceAll(/\W/g, "")], isJoined: true }));
  const talkspurts = recognizeWritten(written, 10, ENGLISH_PHONES).map((each, at) => ({
    ...each,
    isFaint: phones.split(" ")[at].startsWith("("),
  }));
  const aligned = followItems(promptOf({ text, task: "segmentation" }, 10), talkspurts);
  return aligned.map(({ phone, item, place }) => `${phone} ${item}.${place}`);
}

test("a soft sound is found beside loud ones, and a loud one's fading end is no sound of its own", () => {
  assert.deepEqual(found([-60, -35, -60, 0, -36, -60, -29, -60]), ["1-2 faint", "3-4", "6-7 faint"]);
});

test("classmates' talk that is well above the floor does not join the child's sounds", () => {
  assert.deepEqual(found([-24, -32, -24, 0, -22, 0, -24, -24, -32], -32), ["3-4", "5-6"]);
});

test("a child who never pauses is not taken for the room", () => {
  assert.deepEqual(found([0, -15, 0, -15, 0, -15]), ["0-6"]);
});

test("a faint sound counts where it takes a place in the word, and is a breath elsewhere", () => {
  const expected = ["F 0.0", "AE 0.1", "N 0.2", "M 1.0", "AA 1.1", "P 1.2"];
  assert.deepEqual(followed("fan mop sun", "(HH) (F) AE N (HH) M AA (P) (HH)"), expected);
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { decode } from "../../functions/engine/align/decode.ts";
import { follow } from "../../functions/engine/align/follow.ts";
import { recognizeText } from "../../functions/engine/align/recognize.ts";
import { pick, seededRandom } from "../../functions/maths/random.ts";
import { parsePassage } from "../../functions/engine/languages/english/parse-passage.ts";
import { COSTS } from "../../functions/engine/align/grammar.ts";
import { idealReading } from "../support/ideal.ts";

const TEXT = "Sam found seven shells.\nHis sister wanted them all.\nThey walked home before dark.";

const idealEmissions = (said) => idealReading(said).audio.emissions;
const recognized = (emissions, texts) =>
  recognizeText(
    emissions,
    texts.map((text) => parsePassage(text).words),
    COSTS,
  );

function wordsTried(said, text = TEXT, more = {}) {
  return decode(idealEmissions(said), { words: parsePassage(text).words, task: "passage", ...more }, COSTS).map(
    ({ word }) => word,
  );
}

test("the decoder follows a reader who leaves out a word and then a line", () => {
  assert.deepEqual(wordsTried("sam found shells they walked home before dark"), [0, 1, 3, 9, 10, 11, 12, 13]);
});

test("the decoder follows a reader who goes back and stops early", () => {
  assert.deepEqual(wordsTried("sam found seven shells found seven shells his sister"), [0, 1, 2, 3, 1, 2, 3, 4, 5]);
});

test("talk before, between and after the words reaches none of them", () => {
  const said = "okay begin reading now sam found excuse me please seven shells good job you can stop";
  assert.deepEqual(wordsTried(said), [0, 1, 2, 3]);
});

test("a title that opens like the text is not taken for its first words", () => {
  const title = parsePassage("Sam Found Shells").words;
  assert.deepEqual(wordsTried("sam found shells sam found seven shells", TEXT, { title }), [0, 1, 2, 3]);
  assert.deepEqual(wordsTried("sam found seven shells", TEXT, { title }), [0, 1, 2, 3]);
});

test("the reader's place is kept through a text many times longer than the search window", () => {
  const random = seededRandom(1);
  const words = Array.from({ length: 600 }, () =>
    pick(random, ["river", "stone", "jumped", "little", "basket", "window", "green"]),
  );
  assert.deepEqual(wordsTried(words.join(" "), words.join(" ")), [...words.keys()]);
});

test("a text is recognized only if it was read and no other fits as well", () => {
  const emissions = idealEmissions("sam found seven shells his sister wanted them all");
  const other = "The moon rose over the quiet farm.\nAn owl called from the barn.";
  assert.equal(recognized(emissions, [other, TEXT]), 1);
  assert.equal(recognized(emissions, [other]), undefined);
  assert.equal(recognized(emissions, [TEXT, TEXT.replace("dark", "noon")]), undefined);
});

test("the text that was read is found among more than are followed in full", () => {
  const random = seededRandom(2);
  const words = ["river", "stone", "jumped", "little", "basket", "seven", "sister", "window", "green"];
  const others = Array.from({ length: 40 }, () => Array.from({ length: 200 }, () => pick(random, words)).join(" "));
  assert.equal(recognized(idealEmissions("sam found seven shells his sister wanted them all"), [...others, TEXT]), 40);
});

test("a line whose ending is all misread is reached to its end, and the next line is not", () => {
  const emissions = idealEmissions("sam found seven shells his brother kept every bug");
  const { segments } = follow(emissions, { words: parsePassage(TEXT).words, task: "passage" }, COSTS);
  assert.deepEqual(
    segments.flatMap(({ word }) => word ?? []),
    [0, 1, 2, 3, 4, 5, 6, 7, 8],
  );
});

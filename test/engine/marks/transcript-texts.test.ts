import assert from "node:assert/strict";
import { test } from "node:test";
import { written } from "../../support/answers.ts";
import { DUCKS, HOME, LAKE, miscues, PARK } from "../../support/listen.ts";

const STORY = [PARK, DUCKS, LAKE, HOME].join("\n");
const errorsIn = (text, transcript, options) =>
  miscues(written("passage", text, transcript, options)).filter((miscue) => !miscue.endsWith("not-reached"));

test("a transcript of a similar text is never a firm score, and a weak reader's is", () => {
  const causeOf = (transcript) => written("passage", STORY, transcript).provisionalCause;
  assert.equal(causeOf("A cat sat by a pond. She had ten fish in her dish."), "other-text");
  assert.equal(causeOf("The um um dig um um ran um um to um the um um pack um he um um feed um six"), undefined);
  assert.equal(causeOf("The dig rain to the pack. He feed sick docks on a rack. Then he swim in the lack."), undefined);
});

test("the title in a transcript neither costs a word nor earns one", () => {
  const title = "The Dog";
  assert.deepEqual(errorsIn(STORY, "The Dog. A dig ran to the park", { title }), [
    "The substituted",
    "dog substituted",
  ]);
  assert.deepEqual(errorsIn(STORY, `The Dog. ${PARK}`, { title }), []);
  assert.deepEqual(errorsIn(STORY, PARK, { title }), []);
});

test("guesses at a line are errors however wild, and talk in brackets is not", () => {
  assert.equal(errorsIn(STORY, `${PARK} It got my bugs`).length, 4);
  assert.deepEqual(errorsIn(STORY, `${PARK} [I am all done]`), []);
});

test("a missing apostrophe and a dropped g are no errors", () => {
  const text = "I'm sure he isn't going. They're running, and we will.";
  assert.deepEqual(errorsIn(text, "im sure he isnt goin' theyre runnin and we will"), []);
  assert.deepEqual(errorsIn("Then we'll go.", "Then well go"), ["we'll substituted"]);
});

test("other words with the same letters are errors, and other spacing is not", () => {
  for (const [text, said] of [
    ["island", "is land"],
    ["meat", "me at"],
    ["now here", "nowhere"],
  ]) {
    assert.notDeepEqual(errorsIn(`We saw the ${text} today.`, `We saw the ${said} today.`), [], said);
  }
  for (const [text, said] of [
    ["everyone", "every one"],
    ["cannot", "can not"],
    ["may be", "maybe"],
    ["into", "in to"],
    ["happy", "hap py"],
  ]) {
    assert.deepEqual(errorsIn(`We saw the ${text} today.`, `We saw the ${said} today.`), [], said);
  }
});

test("a word with two readings has only the one that its place asks for", () => {
  assert.deepEqual(errorsIn("He will read the book.", "He will red the book"), ["read substituted"]);
  assert.deepEqual(errorsIn("He will read the book.", "He will reed the book"), []);
  assert.deepEqual(errorsIn("We have read the book.", "We have red the book"), []);
});

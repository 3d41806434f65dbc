import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { allMarked, DUCKS, extraKinds, HOME, LAKE, listen, miscues, PARK } from "../support/listen.ts";
import { assertNear } from "../support/near.ts";

const STORY = [PARK, DUCKS, LAKE, HOME].join("\n");
const unrecorded = ({ words }) =>
  words
    .filter(({ cause }) => cause === "not-recorded")
    .map(({ text }) => text)
    .join(" ");

describe("a damaged recording", () => {
  test("a microphone that dies costs no errors, and stops the clock", () => {
    const reading = listen(STORY, `${PARK} (2) ${DUCKS} (2) ${LAKE} (60)`, { lost: [[7.6, 99]] });
    assert.deepEqual([reading.errors, reading.provisionalCause], [0, "dead-microphone"]);
    assertNear(reading.clock.end, 7.6, 0.05);
    assert.match(unrecorded(reading), /Soon it was time to go home\.$/);
  });

  test("a gap takes back only the errors that lie at it", () => {
    const wrong = `${PARK} He (1) fell (1) sick (1) docks (1) in (1) the (1) rack`;
    for (const lost of [[[66, 66.2]], [[66, 99]]]) {
      const { errors, wordsCorrect } = listen(STORY, `${wrong} (70)`, { lost });
      assert.deepEqual([errors, wordsCorrect], [6, 7]);
    }
    const { errors, provisionalCause } = listen(STORY, `${wrong} ${LAKE} ${HOME}`, { lost: [[3, 3.1]] });
    assert.deepEqual([errors, provisionalCause], [5, "dropout"]);
  });

  test("a gap in which the child may have finished is no firm stop", () => {
    const script = `The dog (0.6) ran to the park. He fed (0.6) six ducks on a rock. Then he (0.6) swam in the lake. ${HOME} (60)`;
    assert.equal(listen(STORY, script, { lost: [[7.3, 9.4]] }).provisionalCause, "dropout");
  });

  test("a wrong word is no firm error if a gap could hold its correction", () => {
    const script = `${PARK} He (2) fell (1.5) fed (2) six ducks on a rock ${LAKE} ${HOME}`;
    const { start, end } = listen(STORY, script).phrases.at(2);
    const { errors, provisionalCause } = listen(STORY, script, { lost: [[start - 0.2, end + 0.2]] });
    assert.deepEqual([errors, provisionalCause], [0, "dropout"]);
  });

  test("a gap too short for a word leaves a true stop firm", () => {
    const script = "The dog (0.6) ran to the park. He fed (0.6) six ducks (0.6) on a (0.6) rock. (60)";
    const { end } = listen(STORY, script).phrases.at(-1);
    assert.equal(listen(STORY, script, { lost: [[end + 1, end + 1.1]] }).provisional, false);
  });

  test("a dropout does not make the room after a true stop pass for a dead microphone", () => {
    const { wcpm, provisionalCause } = listen(STORY, `${PARK} ${DUCKS} (60)`, { lost: [[1.8, 2]] });
    assert.notEqual(provisionalCause, "dead-microphone");
    assert.ok(wcpm <= 13);
  });

  test("a child who stops in a live room is firm, and so is one who has finished when the microphone dies", () => {
    assert.equal(listen(STORY, `${PARK} ${DUCKS} (60)`).provisional, false);
    assert.equal(listen(STORY, `${STORY} (20)`, { lost: [[12, 99]] }).provisional, false);
  });

  test("words in a dropout are no errors, and an error elsewhere still is one", () => {
    const reading = listen(STORY, STORY.replace("time", "fun"), { lost: [[2.6, 3.3]] });
    assert.deepEqual([reading.errors, reading.provisionalCause], [1, "dropout"]);
    assert.match(unrecorded(reading), /six/);
    assertNear(reading.wcpm, listen(STORY, STORY.replace("time", "fun")).wcpm, 15);
  });

  test("pauses that noise suppression has silenced are no dropouts", () => {
    const script = `${PARK} (1) ${LAKE} (1) ${HOME} (1)`;
    const { phrases } = listen(STORY, script);
    const reading = listen(STORY, script, { lost: phrases.map(({ end }) => [end + 0.2, end + 1]) });
    assert.deepEqual([reading.errors, reading.provisional], [7, false]);
  });

  test("where the pauses are silenced, an end in silence is counted as a stop, and is provisional", () => {
    const script = `${PARK} (1) ${DUCKS} (60)`;
    const { phrases } = listen(STORY, script);
    const lost = [[0, 0.3], ...phrases.map(({ end }, at) => [end + 0.2, at === 0 ? end + 1 : 99])];
    const reading = listen(STORY, script, { lost });
    assert.deepEqual([reading.wcpm, reading.errors, reading.provisionalCause], [13, 0, "silent-end"]);
  });

  test("lines that could not be made out are no firm errors, and lines that were skipped are", () => {
    const { start, end } = listen(STORY, STORY).phrases[1];
    const unclear = listen(STORY, STORY, { muffled: [[start, end]] });
    const skipped = listen(STORY, `${PARK} (2) ${LAKE} ${HOME}`);
    assert.deepEqual([unclear.errors, unclear.provisionalCause], [7, "unclear"]);
    assert.deepEqual([skipped.errors, skipped.provisional], [7, false]);
  });

  test("words before a late start are no errors, but a first line that the child skips is", () => {
    const late = listen(STORY, `(0) ducks on a rock. ${LAKE} ${HOME}`);
    assert.deepEqual([late.errors, late.provisionalCause, unrecorded(late)], [0, "late-start", `${PARK} He fed six`]);
    const skipped = listen(STORY, `(4) ${DUCKS} ${LAKE} ${HOME}`);
    assert.deepEqual([skipped.errors, skipped.provisional], [6, false]);
  });

  test("a reading that matches the text only in part is never a firm score", () => {
    const script = `A girl walked by my shop. ${DUCKS} My uncle keeps yellow birds. Then he swam with big green frogs. Soon everybody fell asleep. (60)`;
    assert.equal(listen(STORY, script).provisionalCause, "other-text");
  });
});

describe("a classmate further away", () => {
  test("who reads on after the child stops earns the child nothing", () => {
    const reading = listen(STORY, `${PARK} ${DUCKS} (60)`, { classmate: `(5) ${LAKE} ${HOME}` });
    assert.deepEqual([reading.wcpm, reading.errors, reading.provisionalCause], [13, 0, "other-voice"]);
    assert.deepEqual(extraKinds(reading), ["other-speech"]);
  });

  test("is not a voice that trails off without a pause, nor anyone in a single sentence", () => {
    const text = "Soon it was time to go home and have some lunch.";
    const read = (gap, task) =>
      listen(text, "(0.4) Soon it was time to (9)", { task, classmate: `(${1.52 + gap}) go home and have some lunch` });
    assert.deepEqual(
      [read(0, "passage"), read(1, "sentence"), read(1, "passage")].map(({ wordsCorrect }) => wordsCorrect),
      [11, 11, 5],
    );
  });

  test("who reads the same text starts no clock, puts no error right and hides no wait", () => {
    const script = `(4) The dog ran to the pond. (2) ${DUCKS} (4) ${LAKE} ${HOME}`;
    const reading = listen(STORY, script, { classmate: `${PARK} (3.9) ${PARK} (3) ${DUCKS}` });
    assert.deepEqual(miscues(reading), ["park. substituted", "Then hesitated"]);
    assertNear(reading.clock.start, 4, 0.1);
    assert.equal(reading.provisional, false);
  });
});

describe("a classmate as loud as the reader", () => {
  const LONG = `${STORY}\nWe put on our coats and ran down the hill.\nMom made us some hot soup with bread.`;
  const lines = LONG.split("\n");
  const script = (from, to) => lines.slice(from, to).join(" (0.6) ");
  const beside = (own, classmate) => listen(LONG, `${own} (60)`, { classmate, isNear: true });

  test("who reads on earns the child nothing, and makes the score provisional", () => {
    const reading = beside(script(0, 4), `(11) ${script(4, 6)}`);
    assert.deepEqual([reading.wcpm, reading.errors, reading.provisionalCause], [26, 0, "other-voice"]);
    assert.deepEqual(extraKinds(reading), ["other-speech"]);
  });

  test("who takes two lines in the middle earns the child nothing for them", () => {
    const reading = beside(`${script(0, 3)} (7) ${script(5, 6)}`, `(7.5) ${script(3, 5)}`);
    assert.deepEqual(miscues(reading).slice(0, 17), allMarked(`${lines[3]} ${lines[4]}`, "omitted"));
    assert.equal(reading.provisionalCause, "other-voice");
  });

  test("who may have been the first to speak leaves the words for a person to check", () => {
    const reading = beside(`(5.5) ${script(2, 6)}`, script(0, 2));
    assert.deepEqual([reading.wordsCorrect, reading.provisionalCause], [44, "other-voice"]);
  });

  test("who only says again what the child has read leaves the score firm", () => {
    const reading = beside(script(0, 4), `(11) ${script(1, 4)}`);
    assert.deepEqual([reading.wcpm, reading.provisional], [26, false]);
  });
});

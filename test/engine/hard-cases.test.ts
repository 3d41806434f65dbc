import assert from "node:assert/strict";
import { describe, test } from "node:test";
import sample from "../../functions/models/english/sample/reading.json" with { type: "json" };
import { markEncoded } from "../../functions/engine/assess.ts";
import { idealReading } from "../support/ideal.ts";
import { assess, DUCKS, extraKinds, HOME, LAKE, listen, miscues, PARK } from "../support/listen.ts";
import { assertNear } from "../support/near.ts";

const TWO_LINES = `${PARK}\n${DUCKS}`;

describe("the audio decides, not the prompt", () => {
  test('"apples" for "pineapples" is an error, and the transcript says "apples"', () => {
    const reading = listen("We ate sweet pineapples for lunch.", "We ate sweet apples for lunch.");
    assert.deepEqual(miscues(reading), ["pineapples substituted"]);
    assert.equal(reading.transcript[3]!.text, "apples");
  });

  test("a list of rhyming words yields its miscues", () => {
    const script = "sat. (1) mat. (1) mat. (1) bat. (1) chat. (1) cat.";
    const reading = listen("sat\nmat\nrat\nbat\nhat\ncat", script, { task: "word-list" });
    assert.deepEqual(miscues(reading), ["rat substituted", "hat substituted"]);
  });
});

describe("text as it is printed", () => {
  test("numerals, money, abbreviations and letters with digits are read as words and get times", () => {
    const text = "In 1492 Dr. Lee paid $4.50 for the 3rd seat in row B12.";
    const script =
      "In fourteen ninety two doctor Lee paid four dollars and fifty cents for the third seat in row bee twelve.";
    const reading = listen(text, script);
    assert.deepEqual(miscues(reading), []);
    for (const { text, start, end } of reading.words.filter((word) => /\d/.test(word.text))) {
      assert.ok(end! - start! > 0.2, text);
    }
  });

  test("curly apostrophes, dashes, ellipses, accented names and unknown words keep their place", () => {
    const text = "“Don’t go,” said Zoë — but… the blick ran fifty-seven miles.";
    const reading = listen(text, "Don't go, said /Z OW1 IY0/ (0.4) but the /B L IH1 K/ ran fifty seven miles.");
    assert.deepEqual(miscues(reading), []);
    assert.equal(reading.wordsCorrect, 11);
  });
});

describe("contractions", () => {
  test("a contraction said in full is an error, and so is the reverse, whatever the verdict makes of their phones", () => {
    for (const [printed, said] of [
      ["It isn't", "it is not"],
      ["We'll be", "we will be"],
      ["It is", "it's"],
      ["I am", "I'm"],
    ]) {
      const { audio, steps } = idealReading(`${said} cold today`);
      const judge = (...heard) => steps.judge(...heard).map((verdict) => ({ ...verdict, probability: 1 }));
      const errors = (text) =>
        markEncoded({ ...steps, judge }, audio, { text: `${text} cold today.`, task: "sentence" }).score.errors;
      assert.deepEqual([errors(printed), errors(said)], [1, 0], printed);
    }
  });
});

describe("keeping the place", () => {
  test("a child who reads word by word reaches each word tried, but a fluent reader's last remark is no try", () => {
    const slow = listen(`${PARK}\n${DUCKS}`, "The (1) dog (1) ran (1) to (1) /G AH1/ (1) /IY1 Z/ (60)");
    assert.deepEqual(miscues(slow).slice(0, 3), ["the substituted", "park. substituted", "He not-reached"]);
    assert.equal(listen(`${PARK}\n${DUCKS}`, `${PARK} (2) okay. (60)`).errors, 0);
  });

  test("a list whose last items are misread beyond recognition is reached to its end", () => {
    const reading = listen("cal tob mip ruz hef vab", "cal. tob. mip. ruz. (1) /EY1 S/ (1) /G AH1/", {
      task: "word-list",
    });
    assert.deepEqual(miscues(reading), ["hef substituted", "vab substituted"]);
  });

  test("talk that shares words with the first line starts no clock, but a first try at that line does", () => {
    for (const talk of ["Is this the dog story?", "Can I go to the park after this?", "The Dog in the Park."]) {
      const reading = listen(TWO_LINES, `${talk} (4) ${PARK} ${DUCKS}`);
      assert.deepEqual(miscues(reading), [], talk);
      assertNear(reading.clock.start, reading.phrases[1]!.start, 0.1);
    }
    const restarted = listen(TWO_LINES, `The dog ran to the pond. (1) ${PARK} ${DUCKS}`);
    assertNear(restarted.clock.start, restarted.phrases[0]!.start, 0.1);
  });

  test("a last remark that shares words with later lines reaches none of them, but a jump to a line does", () => {
    const text = [TWO_LINES, LAKE, "I think he can go home now, said Mom.", "It was time to stop and rest."].join("\n");
    for (const talk of ["I think I have to stop now.", "Can I go home now?", "I think this is too hard."]) {
      const { wcpm, errors } = listen(text, `${TWO_LINES} (2) ${talk} (58)`);
      assert.deepEqual([wcpm, errors], [13, 0], talk);
    }
    const jumps = { "(2) I think he cat go": 17, "(2) go home now": 16, "I think she": 15 };
    for (const [read, correct] of Object.entries(jumps)) {
      assert.equal(listen(text, `${PARK} (1) ${DUCKS} ${read} (58)`).wcpm, correct, read);
    }
  });

  test("a repeated phrase is kept, as a repetition", () => {
    const reading = listen(TWO_LINES, `${PARK} He fed six (0.5) ${DUCKS}`);
    assert.deepEqual(miscues(reading), []);
    assert.deepEqual(extraKinds(reading), ["repetition"]);
  });

  test("a line that is printed twice is timed twice", () => {
    const text = [PARK, DUCKS, PARK, LAKE].join("\n");
    const reading = listen(text, text);
    assert.deepEqual([miscues(reading), reading.extras], [[], []]);
    assertNear(reading.words[0]!.start, reading.phrases[0]!.start, 0.1);
    assertNear(reading.words[13]!.start, reading.phrases[2]!.start, 0.1);
  });

  test("five minutes with long silences keep their place", () => {
    const script = `(20) ${PARK} (1) ${DUCKS} (120) ${LAKE} (120) ${HOME} (40)`;
    const reading = listen([PARK, DUCKS, LAKE, HOME].join("\n"), script);
    assert.deepEqual(miscues(reading), ["Then hesitated", "Soon hesitated"]);
    assertNear(reading.words.at(-1)!.end, reading.phrases[3]!.end, 0.1);
  });

  test("a recording that runs on into other talk ends the reading at its last word", () => {
    const talk =
      "[Thank you, that was very good.] Can I go and play outside now? [Yes, and please send in the next child.]";
    const reading = listen(PARK, `${PARK} (1) ${talk} (20)`);
    assert.deepEqual(miscues(reading), []);
    assertNear(reading.clock.end, reading.phrases[0]!.end, 0.12);
  });

  test("a text far longer than the recording is timed only as far as it was read", () => {
    const text = [TWO_LINES, ...Array(10).fill(sample.text)].join("\n");
    const reading = listen(text, `${TWO_LINES} (58)`);
    assert.equal(
      reading.words.findIndex(({ mark }) => mark !== "correct"),
      13,
    );
    assert.deepEqual([reading.wcpm, reading.errors], [13, 0]);
    assertNear(reading.words[12]!.end, reading.phrases[1]!.end, 0.12);
  });
});

describe("an adult's voice", () => {
  test("instructions that quote the first line do not start the clock, nor put the child's error right", () => {
    const script = `[Start here, where it says] (0.3) [${PARK}] (1) The dog ran to the pond. ${DUCKS}`;
    const reading = listen(TWO_LINES, script);
    assertNear(reading.clock.start, reading.phrases[2]!.start, 0.1);
    assert.deepEqual(miscues(reading), ["park. substituted"]);
    assert.deepEqual(extraKinds(reading), ["other-speech"]);
  });

  test("a word supplied before three seconds have passed is not the child's", () => {
    const reading = listen(TWO_LINES, `The dog ran to the (2) [park.] (0.6) ${DUCKS}`);
    assert.deepEqual([reading.errors, reading.words[5]!.cause], [1, "supplied"]);
  });
});

describe("recordings that get no score", () => {
  const story = [PARK, DUCKS, LAKE, HOME].join("\n");

  test("a reading that shares only one sentence with the text is of another text", () => {
    const script = `${story} Can I go and play outside now? We ate sweet apples for lunch.`;
    assert.equal(assess(`${sample.text}\n${DUCKS}`, script).cause, "different-text");
  });

  test("a short reading that shares only a phrase from the middle of the text is of another text", () => {
    assert.equal(assess(sample.text, story).cause, "different-text");
  });

  test("a recording that ends after three words holds too little reading", () => {
    assert.equal(assess(`${DUCKS}\n${sample.text}`, "He fed six").cause, "too-little-reading");
  });

  test("a child who reads six words in a minute scores 6", () => {
    const reading = listen(`${story}\n${sample.text}`, "The dog (2.5) ran (2) to the (2.5) park. (55)");
    assert.deepEqual([reading.wcpm, reading.provisional], [6, false]);
  });
});

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { markEncoded } from "../../functions/engine/assess.ts";
import { idealReading } from "../support/ideal.ts";
import { allMarked, DUCKS, extraKinds, HOME, LAKE, listen, miscues, PARK } from "../support/listen.ts";
import { assertNear } from "../support/near.ts";

const TWO_LINES = `${PARK}\n${DUCKS}`;
const STORY = [PARK, DUCKS, LAKE, HOME].join("\n");

describe("the clock", () => {
  test("a child who finishes early is scored over the seconds taken", () => {
    const reading = listen(STORY, STORY);
    assert.deepEqual(miscues(reading), []);
    assert.deepEqual(reading.extras, []);
    assertNear(reading.wcpm, (26 * 60) / (reading.phrases.at(-1)!.end - reading.phrases[0]!.start), 3);
    assert.equal(reading.provisional, false);
  });

  test("talk and the title before the passage count for nothing and do not start the clock", () => {
    const reading = listen(TWO_LINES, `Can I start now? (1) A day out. (1) ${TWO_LINES}`, { title: "A Day Out" });
    assert.deepEqual(miscues(reading), []);
    assertNear(reading.clock.start, reading.phrases[2]!.start, 0.1);
  });

  test("words after the minute are marked but not counted", () => {
    const reading = listen(STORY, `${PARK} ${DUCKS} (57) ${LAKE} ${HOME}`);
    assert.deepEqual(miscues(reading), ["Then hesitated"]);
    assert.equal(reading.wcpm, 13);
  });

  test("a child who stops is not prorated, and the rest is not reached", () => {
    const reading = listen(STORY, `${TWO_LINES} (58)`);
    assert.deepEqual(miscues(reading), allMarked(`${LAKE} ${HOME}`, "not-reached"));
    assert.deepEqual([reading.wcpm, reading.errors, reading.provisional], [13, 0, false]);
  });

  test("a recording that is cut off is prorated and provisional", () => {
    const reading = listen(STORY, `${PARK} (2) ${DUCKS} (2) ${LAKE} (0.2)`);
    assert.deepEqual(miscues(reading), allMarked(HOME, "not-reached"));
    assertNear(reading.wcpm, (19 * 60) / (reading.seconds - reading.phrases[0]!.start), 1.5);
    assert.equal(reading.provisional, true);
  });
});

describe("errors", () => {
  test("another word is an error, and is named", () => {
    const reading = listen(TWO_LINES, `The dog ran to the pond. ${DUCKS}`);
    assert.deepEqual(miscues(reading), ["park. substituted"]);
    assert.equal(reading.words[5]!.said, "pond");
  });

  test("a dropped ending and an added one are errors", () => {
    const reading = listen(TWO_LINES, "The dogs ran to the park. He fed six duck on a rock.");
    assert.deepEqual(miscues(reading), ["dog substituted", "ducks substituted"]);
  });

  test("a misreading that is longer than the printed word is named whole, and is no insertion besides", () => {
    const list = listen("pay pig law hard", "paid (1) piggy (1) claw (1) hard", { task: "word-list" });
    assert.deepEqual([list.words.map(({ said }) => said), list.extras], [["paid", "piggy", "claw", undefined], []]);
    const { said, miscue } = listen("The dog will pay for it", "The dog will paid for it").words[3]!;
    assert.deepEqual([said, miscue], ["paid", "ending"]);
  });

  test("a word left out is an error and has no time", () => {
    const reading = listen(TWO_LINES, `${PARK} He fed ducks on a rock.`);
    assert.deepEqual(miscues(reading), ["six omitted"]);
    assert.equal(reading.words[8]!.start, undefined);
  });

  test("a skipped line is an error for each word", () => {
    const reading = listen(STORY, `${PARK} ${LAKE} ${HOME}`);
    assert.deepEqual(miscues(reading), allMarked(DUCKS, "omitted"));
    assert.equal(reading.words.filter(({ cause }) => cause === "skipped-line").length, 7);
    assert.equal(reading.errors, 7);
  });

  test("two swapped words are two errors", () => {
    const reading = listen(TWO_LINES, `${PARK} He six fed ducks on a rock.`);
    const swapped = reading.words.filter(({ cause }) => cause === "swapped").map(({ text }) => text);
    assert.deepEqual(swapped, ["fed", "six"]);
    assert.equal(reading.errors, 2);
  });

  test("a name misread again and again is an error each time, or once if the district says so", () => {
    const text = "My friend Rosa has a cat.\nThe cat likes Rosa a lot.";
    const script = "My friend Lisa has a cat. The cat likes Lisa a lot.";
    assert.deepEqual(miscues(listen(text, script)), ["Rosa substituted", "Rosa substituted"]);
    assert.equal(listen(text, script, { settings: { misreadName: "once" } }).errors, 1);
  });

  test("a child who gets no word of the first line right scores 0, and is discontinued", () => {
    const reading = listen(`Shy girls hide.\n${DUCKS}\n${LAKE}`, `ship. (1) green. (1) house. (1) ${DUCKS} ${LAKE}`);
    assert.deepEqual([reading.wcpm, reading.discontinued], [0, true]);
  });
});

describe("the three seconds", () => {
  test("a word put right within them is self-corrected", () => {
    const reading = listen(TWO_LINES, `The dog ran to the pond (0.8) park. ${DUCKS}`);
    assert.deepEqual(miscues(reading), ["park. self-corrected"]);
    assert.equal(reading.wordsCorrect, 13);
  });

  test("a word put right after them is an error", () => {
    const reading = listen(TWO_LINES, `The dog ran to the pond (4) park. ${DUCKS}`);
    assert.deepEqual([reading.wordsCorrect, reading.errors], [12, 1]);
    assert.match(miscues(reading).join(), /^park\. (substituted|hesitated)$/);
  });

  test("a wait of 2.5 s costs nothing, and one of 3.5 s is an error", () => {
    const reading = listen(TWO_LINES, "The dog ran to the (2.5) park. He fed six (3.5) ducks on a rock.");
    assert.deepEqual(miscues(reading), ["ducks hesitated"]);
    assertNear(reading.words[5]!.pauseBefore, 2.5, 0.15);
  });

  test("a word list allows five", () => {
    const reading = listen("ship\nseven\ngreen\nhouse", "ship. (4.5) seven. (5.5) green. (1) house.", {
      task: "word-list",
    });
    assert.deepEqual(miscues(reading), ["green hesitated"]);
  });

  test("one wait is one error, though the child then moves on past the word", () => {
    assert.deepEqual(miscues(listen(DUCKS, "He fed six (4) on a rock.")), ["ducks hesitated"]);
    assert.deepEqual(miscues(listen(DUCKS, "He fed (4) on a rock.")), ["six hesitated", "ducks omitted"]);
  });

  test("a word that an adult then supplies is an error, even if the child says it too", () => {
    const script = "The dog ran to the (3.5) [park.] (0.6) He fed six (3.5) [ducks.] (0.6) ducks on a rock.";
    assert.deepEqual(miscues(listen(TWO_LINES, script)), ["park. hesitated", "ducks hesitated"]);
  });

  test("a word sounded out and never blended is an error", () => {
    const reading = listen(`We sat in the sun.\n${DUCKS}`, `We sat in the <sun> (1) ${DUCKS}`);
    assert.deepEqual([reading.errors, reading.words[4]!.cause], [1, "sounded-out"]);
    assert.ok(reading.words[4]!.doubtful);
  });

  test("a word sounded out and then blended is correct", () => {
    const reading = listen(`We sat in the sun.\n${DUCKS}`, `We sat in the <sun> (0.3) sun. ${DUCKS}`);
    assert.deepEqual([reading.wordsCorrect, reading.errors], [12, 0]);
    assert.deepEqual(extraKinds(reading), ["partial"]);
  });
});

describe("what costs nothing", () => {
  test("going back a line is shown as a repetition", () => {
    const reading = listen(`${TWO_LINES}\n${LAKE}`, `${PARK} ${DUCKS} ${PARK} ${DUCKS} ${LAKE}`);
    assert.deepEqual(miscues(reading), []);
    assert.deepEqual(extraKinds(reading), ["repetition"]);
  });

  test('an added word and "um" are shown as insertions', () => {
    const reading = listen(TWO_LINES, `The big dog ran to the park. /AH1 M/ (0.5) ${DUCKS}`);
    assert.deepEqual(miscues(reading), []);
    assert.deepEqual(
      reading.extras.map(({ kind, before }) => [kind, before]),
      [
        ["insertion", 1],
        ["insertion", 6],
      ],
    );
  });

  test('"mop" for "map" is excused only for a student whose English is Spanish-influenced', () => {
    const [text, script] = [`We looked at the map.\n${PARK}`, `We looked at the mop. ${PARK}`];
    assert.deepEqual(miscues(listen(text, script)), ["map. substituted"]);
    assert.deepEqual(miscues(listen(text, script, { accents: ["spanish-influenced"] })), []);
  });

  test("a speech difference is excused only for a student who has it", () => {
    const [text, script] = [`She has a gold ring.\n${PARK}`, `She has a gold wing. ${PARK}`];
    assert.deepEqual(miscues(listen(text, script)), ["ring. substituted"]);
    assert.deepEqual(miscues(listen(text, script, { accents: ["r-as-w"] })), []);
  });

  test("a word that is right without a student's accent stays right with it", () => {
    const { audio, steps } = idealReading(`She has a gold ring. ${PARK}`);
    const judge = (emissions, prompt, segments) =>
      steps.judge(emissions, prompt, segments).map((verdict) => {
        const isAccented = prompt.words[verdict.evidence.segment.word].variants.some(
          (way) => way.join(" ") === "W IH NG",
        );
        return isAccented ? { ...verdict, probability: 0 } : verdict;
      });
    const request = { text: `She has a gold ring.\n${PARK}`, task: "passage", accents: ["r-as-w"] };
    const { score, analysis } = markEncoded({ ...steps, judge }, audio, request);
    assert.deepEqual([analysis.parts[4].mark, miscues(score)], ["substituted", []]);
  });
});

describe("a weak reader's minute", () => {
  const text = [PARK, DUCKS, LAKE].join("\n");

  test("cut off within the first line is no firm 0", () => {
    assert.equal(listen(text, "(1) They (1) dig (5)").provisionalCause, "cut-off");
  });

  test("that ends in words supplied one by one has an error for each", () => {
    assert.deepEqual(miscues(listen(text, `${PARK} He (4) [fed] (4) [six] (60)`)).slice(0, 3), [
      "fed hesitated",
      "six hesitated",
      "ducks not-reached",
    ]);
  });

  test("that has a few words and then talk is scored, for a person to check", () => {
    const script = "The (1) dog (1) ran (1) to (1) the (5) I don't know this one can I go back to my classroom (60)";
    const { wordsCorrect, provisionalCause } = listen(text, script);
    assert.deepEqual([wordsCorrect, provisionalCause], [5, "other-text"]);
  });

  test("has an error for a word left out, unless the child goes back for it within three seconds", () => {
    assert.deepEqual(miscues(listen(text, `${PARK} He six ducks on a rock. (5) ${DUCKS} ${LAKE}`)), ["fed omitted"]);
    assert.deepEqual(miscues(listen(text, `${PARK} He six ducks. ${DUCKS} ${LAKE}`)), []);
    const opening = listen(text, `The ran to the park. (5) ${PARK} ${DUCKS} ${LAKE}`);
    assert.deepEqual(miscues(opening), ["dog omitted"]);
    assert.ok(opening.clock.start < 1);
    assert.deepEqual(miscues(listen(text, `The ran. (5) ${PARK} ${DUCKS} ${LAKE}`)), []);
  });
});

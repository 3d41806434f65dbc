import assert from "node:assert/strict";
import { test } from "node:test";
import { nameOdds } from "../../../functions/engine/items/answer-odds.ts";
import { recognizeWritten } from "../../../functions/engine/items/recognize-talkspurts.ts";
import { ALPHABET } from "../../../functions/engine/languages/english/alphabet.ts";
import { spelledOut } from "../../../functions/engine/languages/english/letter-names.ts";
import { promptOf } from "../../../functions/engine/prompt.ts";
import { answer, assessAnswers, creditsOf, said, written } from "../../support/answers.ts";
import { allMarked, extraKinds, miscues } from "../../support/listen.ts";
import { ENGLISH_PHONES } from "../../../functions/engine/languages/english/phone-set.ts";

const ROWS = ["O a B x s", "C e T r m", "P k D z w"];
const FORM = ROWS.join("\n");
const named = (letters) =>
  said(
    letters
      .replaceAll(/\b[a-z]\b/gi, (each) => spelledOut(each.toLowerCase()).phones.join("_"))
      .replaceAll(/ (?![^[]*\])/g, ", ")
      .replaceAll("_", " "),
  );
const names = (text, letters, options) => answer("letter-names", text, named(letters), options);
const sounds = (text, script, options) => answer("letter-sounds", text, said(script), options);

test("letters that are named, in either case, are correct", () => {
  const { wordsCorrect, errors } = names(FORM, ROWS.join(" "));
  assert.deepEqual([wordsCorrect, errors], [15, 0]);
});

test("names that run together are each found", () => {
  const score = answer("letter-names", "o a b x s w", "/OW/ /EY/ /D IY/ /EH K S/ /EH S/ /D AH B AH L Y UW/");
  assert.deepEqual(miscues(score), ["b substituted"]);
  assert.equal(score.words[2].said, "d");
});

test("a letter's sound is an error where its name is asked for", () => {
  const expected = ["a substituted", "B substituted", "s substituted"];
  assert.deepEqual(miscues(answer("letter-names", ROWS[0], said("OW, AE, B AH, EH K S, S"))), expected);
  assert.deepEqual(miscues(written("letter-names", ROWS[0], "oh /a/ buh ex sss")), expected);
});

test("l and I may be either in a form that has capitals", () => {
  assert.deepEqual(miscues(names("O l m I s i t L", "o i m l s l t i")), ["i substituted", "L substituted"]);
  assert.deepEqual(miscues(names("o l m", "o i m")), ["l substituted"]);
});

test("a letter that is put right within three seconds is correct, and later is not", () => {
  assert.deepEqual(miscues(names(ROWS[0], "o a d b x s")), ["B self-corrected"]);
  assert.deepEqual(miscues(names(ROWS[0], "o a d (3) b x s")), ["B substituted"]);
  assert.deepEqual(miscues(written("letter-names", ROWS[0], "o a d b x s")), ["B self-corrected"]);
  assert.deepEqual(miscues(sounds("m b s t", "M, D, B, S, T")), ["b self-corrected"]);
});

test("a wait of over three seconds is an error, whether the letter comes late, from the teacher or not at all", () => {
  assert.deepEqual(miscues(names(ROWS[0], "o a (1.8) b x s")), []);
  for (const letters of ["o a (3) b x s", "o a (3) x s", "o a (3) [bee] (0.5) x s"])
    assert.deepEqual(miscues(names(ROWS[0], letters)), ["B hesitated"]);
  assert.deepEqual(creditsOf(sounds("m b s", "M, (3), B, S")), ["1", "0", "1"]);
});

test("a sound that the teacher gives after the child's mistake is not the child's correction", () => {
  const score = sounds("m b s t", "M, D, [/B/] (0.8), S, T");
  assert.deepEqual([creditsOf(score), score.words[1].cause], [["1", "0", "1", "1"], "supplied"]);
});

test("a skipped letter is an error, and a skipped row is neither right nor wrong", () => {
  const letters = `o a x s ${ROWS[2]}`;
  for (const score of [names(FORM, letters), written("letter-names", FORM, letters)]) {
    assert.deepEqual(miscues(score), ["B omitted", ...allMarked(ROWS[1], "omitted")]);
    assert.deepEqual([score.wordsCorrect, score.errors], [9, 1]);
  }
});

test("nothing right in the first row ends the task at 0", () => {
  for (const score of [names(FORM, "g g g g g c e t"), sounds("s m t a p\nf b d", "G, G, G, G, G, F, B, D")])
    assert.deepEqual([score.discontinued, score.wcpm], [true, 0]);
  assert.equal(names(FORM, "g g g g g").discontinued, true);
});

test("the minute runs from the first answer, and not from the teacher's directions", () => {
  const letters = Array(3).fill(ROWS.join(" ")).join(" ");
  const { wcpm, words, clock, extras } = answer(
    "letter-names",
    `${FORM}\n`.repeat(3),
    `[Name each letter. Go ahead.] (2) ${named(letters.replaceAll(" ", " (0.6) "))}`,
  );
  assert.equal(clock.start, words[0].start);
  assert.equal(wcpm, words.filter(({ start }) => start < clock.start + 60).length);
  assert.ok(wcpm < words.length && miscues({ words }).length === 0);
  assert.deepEqual(extraKinds({ extras }), ["other-speech"]);
});

test("a classmate who goes on naming further away earns the child nothing, and a person is told", () => {
  const score = answer("letter-names", FORM, `${named(`${ROWS[0]} c e t`)} (10)`, {
    classmate: `(10) ${named(`r m ${ROWS[2]}`)}`,
  });
  assert.equal(score.wordsCorrect, 8);
  assert.ok(score.flaws.some(({ cause }) => cause === "other-voice"));
});

test("one answer that is said softly is still the child's", () => {
  const score = answer("letter-names", ROWS[0], `${named("o a")} (1) ${named("x s")}`, { classmate: "(2) /B IY/" });
  assert.deepEqual(miscues(score), []);
});

test("letters that a dropout took from the recording are no errors", () => {
  const { phrases } = names(FORM, ROWS.join(" "));
  const score = names(FORM, ROWS.join(" "), { lost: [[phrases[2].start - 0.1, phrases[2].end + 0.1]] });
  assert.deepEqual([score.errors, score.words[2].cause], [0, "not-recorded"]);
});

test("a recording of talk alone cannot be scored", () => {
  const { score } = assessAnswers("letter-sounds", "s m t a p", "We went to the zoo with my brother on Saturday.");
  assert.equal(score.cause, "too-little-reading");
});

test("a letter's sound is its short vowel or hard consonant, with or without a slight vowel", () => {
  const text = "a e i o u c g b y x q";
  assert.deepEqual(miscues(sounds(text, "AE, EH, IH, AA, AH, K, G AH, B AH, Y AH, K S, K W AH")), []);
  assert.deepEqual(miscues(written("letter-sounds", text, "/a/ eh i ah uh k guh /b/ yuh ks kw")), []);
  assert.deepEqual(miscues(sounds("m a c g", "M, EY, S, JH")), allMarked("a c g", "substituted"));
});

test("a letter's name, or a word that begins with it, is an error where its sound is asked for", () => {
  const [text, expected] = ["m b s e t d", allMarked("b s e t", "substituted")];
  const heard = sounds(text, "M, B IY, EH S, IY, T AA P, D");
  assert.deepEqual(miscues(heard), expected);
  assert.deepEqual(creditsOf(heard), ["1", "0", "0", "0", "0", "1"]);
  assert.deepEqual(miscues(written("letter-sounds", text, "mmm bee ess ee top d")), expected);
});

test("a speech difference that staff have set is excused, and only then", () => {
  const script = "M, W AH, TH, T";
  assert.deepEqual(miscues(sounds("m r s t", script, { accents: ["r-as-w", "lisp"] })), []);
  assert.deepEqual(miscues(sounds("m r s t", script)), allMarked("r s", "substituted"));
  assert.deepEqual(
    miscues(answer("letter-names", "o k c", said("OW, T EY, S IY"), { accents: ["velar-fronting"] })),
    [],
  );
});

test("rapid naming has no minute, and gives the seconds taken and the errors", () => {
  const digits = "2 5 8 3 4 5 2 4 8 3".split(" ");
  const words = { 2: "two", 3: "three", 4: "four", 5: "five", 8: "eight" };
  const [text, all] = [`${digits.join(" ")}\n`.repeat(5), Array(5).fill(digits).flat()];
  const score = answer(
    "rapid-naming",
    text,
    all
      .with(46, "3")
      .map((digit) => `${words[digit]} (1.2)`)
      .join(" "),
  );
  assert.deepEqual([score.wordsCorrect, score.errors], [49, 1]);
  assert.ok(score.secondsTaken > 60);
  assert.ok(Math.abs(score.secondsTaken - (score.phrases.at(-1).end - score.phrases[0].start)) < 0.05);
  assert.deepEqual(miscues(written("rapid-naming", "2 5 8 12", "two 5 four 12")), ["8 substituted"]);
});

test("in rapid naming an unclear answer is weighed mostly against the form's own items", () => {
  const [four, five] = recognizeWritten(ALPHABET.answersIn("4 5", "rapid-naming", []), 1, ENGLISH_PHONES).map(
    ({ phones }) => phones,
  );
  const unclear = four.map((each, at) => ({
    ...each,
    window: { ...each.window, data: each.window.data.map((p, i) => p + five[at].window.data[i]) },
  }));
  const oddsOfFour = (text) => {
    const prompt = promptOf({ text, task: "rapid-naming" }, 1);
    return nameOdds(prompt, prompt.words[0], unclear);
  };
  assert.ok(oddsOfFour("4 2 8") > oddsOfFour("4 5 8") + 2);
  assert.deepEqual(miscues(written("rapid-naming", "2 5 8 4", "two nine eight red")), allMarked("5 4", "substituted"));
});

test("rapid naming with a row skipped has the time that the whole form would have taken", () => {
  const text = "2 5 8 3 4\n3 8 4 4 2\n5 2 4 8 3";
  assert.equal(written("rapid-naming", text, "2 5 8 3 4 5 2 4 8 3").secondsTaken, 90);
  assert.equal(written("rapid-naming", text, text).secondsTaken, 60);
});

test("rapid naming that is left unfinished has no time", () => {
  assert.equal(
    answer("rapid-naming", "2 5 8 3 4\n5 2 4 8 3", "two five eight three four five (5)").secondsTaken,
    undefined,
  );
});

test("a letter that is named rightly is not shared with the one that is skipped after it", () => {
  assert.deepEqual(miscues(written("letter-names", "s B e o x", "s b o x")), ["e omitted"]);
});

test("a long gap makes rapid naming provisional, wherever the lost items are missed", () => {
  const script = "two five eight three four five two four eight three three four two eight five".replaceAll(
    " ",
    " (0.45) ",
  );
  const score = answer("rapid-naming", "2 5 8 3 4\n5 2 4 8 3\n3 4 2 8 5", `${script} (3)`, { lost: [[5.4, 7.9]] });
  assert.equal(score.provisionalCause, "dropout");
});

test("a name that runs into the next without its ending does not take that one's first sound", () => {
  assert.deepEqual(miscues(answer("rapid-naming", "4 3 4 2", "/F AO R IY F AO T UW/ (2)")), []);
});

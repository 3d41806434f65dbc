import assert from "node:assert/strict";
import { test } from "node:test";
import { answer, assessAnswers, creditsOf, said, soundsOf, written } from "../../support/answers.ts";
import { miscues } from "../../support/listen.ts";

const NONSENSE = "sig vap tob ruz hef";
const read = (script, options, text = NONSENSE) => answer("nonsense-words", text, said(script), options);
const segment = (text, script, options) => answer("segmentation", text, said(script), options);

test("a nonsense word earns its sounds whether it is blended or not, and a whole word only if it is", () => {
  const heard = read("S IH G, V-AE-P, T AH-AA-B AH, R-AH Z, HH-EH-F, HH EH F");
  for (const score of [heard, written("nonsense-words", NONSENSE, "sig v-a-p /t/ /o/ /b/ r-uz h-e-f hef")]) {
    assert.deepEqual(soundsOf(score), [3, 3, 3, 3, 3]);
    assert.deepEqual([score.soundsCorrect, score.wordsCorrect], [15, 1]);
    assert.deepEqual(miscues(score), []);
  }
});

test("each right sound of a misread word is credited, if it is in its place", () => {
  const heard = read("S AE G, F-AE-B, B AA T, R AH, HH-F");
  for (const score of [heard, written("nonsense-words", NONSENSE, "sag f-a-b bot ru h-f")]) {
    assert.deepEqual(creditsOf(score), ["101", "010", "010", "110", "101"]);
    assert.deepEqual([score.soundsCorrect, score.wordsCorrect], [8, 0]);
  }
});

test("a sound is credited once however often it is said", () => {
  assert.deepEqual(soundsOf(read("S-S-IH-IH-G, V-V-V, T AA B, T AA B", {}, "sig vap tob")), [3, 1, 3]);
});

test("words that are read without a pause are told apart", () => {
  const score = answer("nonsense-words", NONSENSE, "/S IH G/ /V EY P/ /T AA B/ /R AH Z/ /HH EH F/");
  assert.deepEqual([soundsOf(score), score.wordsCorrect], [[3, 2, 3, 3, 3], 4]);
});

test("a word that is put right in time earns its sounds, and is no whole word", () => {
  const score = read("S AE G, S IH G, V AA P, (3), V AE P, T AA B", {}, "sig vap tob");
  assert.deepEqual(miscues(score), ["sig self-corrected", "vap substituted"]);
  assert.deepEqual([soundsOf(score), score.wordsCorrect], [[3, 2, 3], 1]);
});

test("a stop's long closure, or an um before it, leaves a word whole", () => {
  const score = answer("nonsense-words", "sig vap", "/S IH/ (0.18) /G/ (1) um (0.5) /V AE P/");
  assert.deepEqual([score.wordsCorrect, miscues(score)], [2, []]);
  assert.deepEqual(soundsOf(answer("segmentation", "cat sit", "/K AE/ (0.18) /T/ (1) /S IH/ (0.4) /T/")), [0, 2]);
});

test("a word that was tried in parts stays sounded out, so that correcting its mark makes no whole word of it", () => {
  const { words } = read("S-AE-G, V IH P", {}, "sig vap");
  assert.deepEqual(
    words.map(({ mark, cause }) => [mark, cause]),
    [
      ["substituted", "sounded-out"],
      ["substituted", undefined],
    ],
  );
});

test("a word with a sound added has all its sounds, and is no whole word", () => {
  const score = read("S L IH G, V AE P", {}, "sig vap");
  assert.deepEqual([soundsOf(score), score.wordsCorrect], [[3, 3], 1]);
});

test("letters' names earn no sounds", () => {
  assert.deepEqual(soundsOf(read("S IH G, V IY-EY-P IY, EH S-AA-B", {}, "sig vap sob")), [3, 0, 2]);
});

test("sounds that come after a wait of over three seconds earn nothing", () => {
  const score = read("S IH G, (3), V AE P, T, (3), AA-B, R AH Z", {}, "sig vap tob ruz");
  assert.deepEqual(creditsOf(score), ["111", "000", "100", "111"]);
  assert.equal(score.words[1].mark, "hesitated");
});

test("a skipped word is an error and a skipped row is not, and one sound in the first row is enough to go on", () => {
  const text = "sig vap tob\nruz hef mip\nnad kex lom";
  const score = read("S-AE-M, T AA B, N AE D, K EH K S", {}, text);
  assert.deepEqual([score.soundsCorrect, score.errors, score.discontinued], [11, 2, false]);
  assert.deepEqual([read("M-AH-N, M-AH-N, M-AH-N, R AH Z", {}, text).discontinued], [true]);
});

test("an accent that staff have set is excused sound by sound", () => {
  const script = "S-IY-G, B AE P, T AA B, R-AH-S";
  assert.deepEqual(soundsOf(read(script, { accents: ["spanish-influenced"] }, "sig vap tob ruz")), [3, 3, 3, 3]);
  assert.deepEqual(soundsOf(read(script, {}, "sig vap tob ruz")), [2, 2, 3, 2]);
});

test("each item that was judged by its sound keeps features of one length for the district's verdict", () => {
  const { wordFeatures } = assessAnswers("nonsense-words", NONSENSE, said("S IH G, V-EH, R AH Z"));
  assert.deepEqual(wordFeatures.map(Boolean), [true, true, false, true, false]);
  assert.equal(wordFeatures[0].length, wordFeatures[1].length);
  assert.ok([...wordFeatures[0], ...wordFeatures[1]].every((value) => Math.abs(value) <= 5));
});

test("segmenting earns one for each different right part, and nothing for the whole word", () => {
  const text = "fish cat mop sun leg ship";
  const heard = segment(text, "F-IH-SH, K-AE T, M AA P, S-S-AH-M, L EH-G, SH IH-IH P");
  for (const score of [heard, written("segmentation", text, "/f/ /i/ /sh/ c-at mop s-s-u-m le-g shi-ip")]) {
    assert.deepEqual(soundsOf(score), [3, 2, 0, 2, 2, 2]);
    assert.deepEqual(creditsOf(score), ["111", "110", "000", "110", "101", "110"]);
  }
});

test("a sound that a word has twice earns twice, and a first part alone earns one", () => {
  assert.deepEqual(soundsOf(segment("pop cat fish", "P-AA-P, K, K AE T, F IH")), [3, 1, 1]);
});

test("the word that a teacher says earns nothing, and the wait runs from its end", () => {
  const score = segment(
    "fish cat mop sun",
    "[fish], (1), F-IH-SH, (5), [cat], (1), K-AE-T, [mop], (3.5), M-AA-P, [sun], (1), S-AH-N",
  );
  assert.deepEqual(soundsOf(score), [3, 3, 0, 3]);
  assert.deepEqual(miscues(score), ["mop hesitated"]);
  assert.equal(score.clock.start, score.words[0].start);
});

test("a child who is further from the microphone than the teacher is still heard", () => {
  const classmate = `(2) ${said("F-IH-SH, (3), K-AE-T")}`;
  assert.deepEqual(soundsOf(answer("segmentation", "fish cat", "[fish] (4.5) [cat] (4)", { classmate })), [3, 3]);
});

test("the given word earns nothing even where the voice is not known for an adult's", () => {
  const score = segment("fish cat", "F IH SH, F-IH-SH, (4), K AE T, K-AE");
  assert.deepEqual([soundsOf(score), miscues(score)], [[3, 2], ["cat substituted"]]);
});

test("played words earn nothing through loudspeakers or a headset, and one that was never played is not reached", () => {
  const through = (word) =>
    `(1) ${word("/F IH SH/")} (1) /F/ (0.3) /IH/ (0.3) /SH/ (1.92) ${word("/K AE/ (0.12) /T/")} (4.64) ${word("/M AA P/")} (1) /M/ (0.3) /AA P/ (1)`;
  for (const word of [(played) => played, (played) => (played.includes("K") ? "(0.36)" : "(0.24)")]) {
    const score = answer("segmentation", "fish cat mop sun", through(word), { shownAt: [1, 5, 10] });
    assert.deepEqual(soundsOf(score), [3, 0, 2, 0]);
    assert.deepEqual(miscues(score), ["cat hesitated", "mop substituted", "sun not-reached"]);
  }
});

test("a child who gives only each word's first sound earns each one", () => {
  const words = "hat map wet bat mud";
  const script = "[hat] (0.7) /HH/ (2) [map] (0.7) /M/ (2) [wet] (0.7) /W/ (2) [bat] (0.7) /B/ (2) [mud] (0.7) /M/ (2)";
  const scores = [
    answer("segmentation", words, script),
    written("segmentation", words, "h m w b m"),
    written("nonsense-words", "sig pab ruv kib hev", "s p r k h"),
  ];
  for (const score of scores) assert.deepEqual(soundsOf(score), [1, 1, 1, 1, 1]);
});

test("a vowel that is marked long is long inside a word too", () => {
  assert.deepEqual(creditsOf(written("nonsense-words", "sig pab fime", "sīg pāb fīm")), ["101", "101", "111"]);
  assert.deepEqual(soundsOf(written("segmentation", "bike", "bī-k")), [2]);
});

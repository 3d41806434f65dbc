import type { Flaw, Score } from "../contract/score.ts";
import { TASKS } from "../contract/tasks.ts";
import { rounded } from "../maths/numbers.ts";
import { alignWords } from "./align/align-words.ts";
import { titleLength, transcriptAttempts } from "./align/transcript-attempts.ts";
import type { AssessmentRequest } from "./assessment.ts";
import { scoreWrittenItems } from "./items/score-items.ts";
import { miscueKind } from "./judge/miscue-kind.ts";
import { MOST_PASSAGE_CHARACTERS, piecesOf } from "./languages/lines.ts";
import { phonesSaid } from "./marks/mark-efforts.ts";
import { markReading, scoreOf } from "./marks/mark-reading.ts";
import { isOtherText, mayBeOtherText } from "./marks/transcript-match.ts";
import { unscorable } from "./marks/unscorable.ts";
import { promptOf, requestProblem } from "./prompt.ts";

/** A transcriber's notes, such as "[laughs]", are not speech. */
const NOTES = /\[[^\][]*\]|<[^<>]*>/g;

/** Scores what a person wrote down as said in `seconds`, by the same rules as a recording. */
export function scoreTranscript(transcript: string, seconds: number, request: AssessmentRequest): Score {
  const [refusal, problem] = [requestProblem(request), transcriptProblem(transcript, seconds)];
  if (refusal) return refusal;
  if (problem) return unscorable("bad-request", problem);
  const prompt = promptOf(request, seconds);
  const speech = piecesOf(transcript.replaceAll(NOTES, " ")).join(" ");
  if (TASKS[request.task].unit !== "word") return scoreWrittenItems(speech, seconds, prompt);
  const said = prompt.language.saidWords(speech);
  if (said.every(({ kind }) => kind === "filler")) {
    return unscorable("too-little-reading", "The transcript has no words. Write down what the child said.");
  }

  const expected = prompt.language.comparableWords(request.text, request);
  const alignment = alignWords(expected, said, titleLength(prompt, said));
  if (isOtherText(prompt.language, expected, said, alignment)) {
    return unscorable("different-text", "The transcript is of a different text. Check which passage the child read.");
  }
  const attempts = transcriptAttempts(expected, said, alignment, seconds).map((attempt) => {
    if (attempt.isRight || attempt.kind || attempt.word === undefined) return attempt;
    const saidPhones = phonesSaid(attempt);
    return { ...attempt, saidPhones, miscue: miscueKind(prompt.words[attempt.word]!, saidPhones, prompt.language) };
  });
  const marking = markReading({ prompt, attempts, seconds, isTimed: false });
  const flaws: Flaw[] = mayBeOtherText(marking) ? [{ cause: "other-text", start: 0, end: seconds }] : [];
  const score = scoreOf({ ...marking, flaws }, request.settings);
  const timeOf = (index: number) => rounded((index * seconds) / said.length, 2);
  const given = said.map(({ text }, index) => ({ text, start: timeOf(index), end: timeOf(index + 1) }));
  return { ...score, transcript: given, transcriber: "given" };
}

const MOST_SECONDS = 3600;

function transcriptProblem(transcript: string, seconds: number): string | undefined {
  if (!(seconds > 0 && seconds <= MOST_SECONDS))
    return `"seconds" must be the time that the reading took, above 0 and up to ${MOST_SECONDS}.`;
  const isTooLong = transcript.length > MOST_PASSAGE_CHARACTERS || /\S{100}/.test(transcript);
  return isTooLong
    ? "The transcript, or a word of it, is too long. Give only what the child said, with spaces."
    : undefined;
}

import type { Unscorable } from "../contract/score.ts";
import type { Prompt } from "./align/grammar.ts";
import type { AssessmentRequest } from "./assessment.ts";
import { isToken, piecesOf } from "./languages/lines.ts";
import { canHear, packOf } from "./languages/packs.ts";
import { unscorable } from "./marks/unscorable.ts";

const MOST_TITLE_WORDS = 20;

/** Why nothing can be scored for this request, if that is so. */
export function requestProblem({
  text,
  shownAt = [],
  language = "english",
}: AssessmentRequest): Unscorable | undefined {
  if (!canHear(language)) {
    const name = language === "spanish" ? "Spanish" : "this language";
    return unscorable(
      "other-language",
      `The text is not in English, and Earmark cannot hear ${name} yet. A person can score the reading.`,
    );
  }
  const problem = packOf(language).textProblem(text) ?? shownAtProblem(shownAt, piecesOf(text).filter(isToken).length);
  return problem === undefined ? undefined : unscorable("bad-request", problem);
}

function shownAtProblem(shownAt: number[], words: number): string | undefined {
  if (shownAt.length > words)
    return `There are ${shownAt.length} times at which words were shown, but only ${words} words. Give one time a word.`;
  const isInOrder = shownAt.every((second, index) => second >= (shownAt[index - 1] ?? 0));
  return isInOrder
    ? undefined
    : "The times at which the words were shown must be seconds into the recording, in order.";
}

/** For a request that has no problem, and a recording of so many seconds. */
export function promptOf(request: AssessmentRequest, seconds: number): Prompt {
  const { text, task, title, shownAt, accents, overrides } = request;
  const language = packOf(request.language);
  const passage = language.parsePassage(text, { task, accents, overrides });
  // Words without a time were never shown.
  const shown = (token: number) => ({
    start: Math.min(shownAt?.[token] ?? seconds, seconds),
    end: Math.min(shownAt?.[token + 1] ?? seconds, seconds),
  });
  const heading =
    title && !language.textProblem(title) ? language.parsePassage(title, { accents, overrides }) : undefined;
  return {
    ...passage,
    task,
    language,
    title: heading?.words.slice(0, MOST_TITLE_WORDS),
    shown: shownAt?.length ? passage.words.map(({ token }) => shown(token)) : undefined,
  };
}

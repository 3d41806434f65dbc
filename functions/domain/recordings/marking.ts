import type { ItemMark, Marking, Sheet } from "../../contract/marking.ts";
import type { Phone, Scored, ScoredPart, ScoringSettings } from "../../contract/score.ts";
import { TASKS } from "../../contract/tasks.ts";
import { packOf } from "../../engine/languages/packs.ts";
import { countedParts, foldParts, isReadCorrectly, wordOfParts } from "../../engine/marks/parts.ts";
import { repeatScores } from "../../engine/marks/repeat-scores.ts";
import { tally } from "../../engine/marks/tally.ts";
import type { PassageRecord } from "../district/passage-record.ts";
import { markedPart } from "./corrections.ts";

type Pronunciations = Record<string, Phone[][]>;

/** The text's words before anyone has read them. */
function unread(passage: PassageRecord, overrides: Pronunciations) {
  const parsed = packOf(passage.language).parsePassage(passage.text, { task: passage.task, overrides });
  const parts = parsed.words.map(({ text, isName, pronunciations }): ScoredPart => {
    const phones = pronunciations[0]!.map((phone) => ({ phone, score: 0 }));
    return { text, mark: "not-reached", score: 0, probability: 0, doubtful: false, ...(isName && { isName }), phones };
  });
  return { parsed, parts };
}

export function sheetOf(passage: PassageRecord, pronunciations: Pronunciations): Sheet {
  const { parsed, parts } = unread(passage, pronunciations);
  const items = foldParts(parsed, parts).flatMap((token, word) =>
    (token.parts ?? [token]).map(({ text, phones }, part) => ({
      text,
      word,
      line: token.line,
      ...(token.parts && { part }),
      ...(TASKS[passage.task].unit === "sound" && { phones: phones.map(({ phone }) => phone) }),
    })),
  );
  return { task: passage.task, items };
}

/** Well above the fastest reading aloud that can still be understood. */
const MOST_WORDS_A_MINUTE = 400;

export function paceProblem(wordsCorrect: number, seconds: number): string | undefined {
  if ((wordsCorrect * 60) / seconds <= MOST_WORDS_A_MINUTE) return undefined;
  return `Nobody reads ${wordsCorrect} right in ${Number(seconds.toFixed(1))} s. Check the count and the time.`;
}

export function soundsProblem(text: string, { sounds }: ItemMark, soundCount: number): string | undefined {
  return sounds && sounds.length !== soundCount ? `“${text}” is not scored as ${sounds.length} sounds.` : undefined;
}

/** Why a marking cannot be of this sheet. */
export function markingProblem(sheet: Sheet, { items, seconds }: Marking): string | undefined {
  if (items.length > sheet.items.length) return `The text has only ${sheet.items.length} items to mark.`;
  const stray = items.map((item, place) =>
    soundsProblem(sheet.items[place]!.text, item, sheet.items[place]!.phones?.length ?? 0),
  );
  const right = items.filter(({ mark }) => isReadCorrectly(mark)).length;
  return stray.find(Boolean) ?? paceProblem(right, Math.min(seconds, TASKS[sheet.task].limitSeconds ?? Infinity));
}

/** A score that a person alone has made. Check the marking with `markingProblem` first. */
export function markedByHand(
  passage: PassageRecord,
  marking: Marking,
  settings: ScoringSettings,
  pronunciations: Pronunciations,
): Scored {
  const { task } = passage;
  const { parsed, parts } = unread(passage, pronunciations);
  const marked = parts.map((part, place) => {
    const item = marking.items[place];
    if (!item) return part;
    const right = Number(isReadCorrectly(item.mark));
    // Nothing is known of a misread word's sounds, unless they were tapped.
    const phones = part.phones.map(({ phone }, sound) => ({
      phone,
      score: Number(item.sounds?.[sound] ?? (right || 0.5)),
    }));
    return markedPart({ ...part, score: right, probability: right, phones }, item, task);
  });
  const reading = {
    words: foldParts(parsed, marked),
    task,
    seconds: Math.min(marking.seconds, TASKS[task].limitSeconds ?? Infinity),
  };
  const isRepeated = TASKS[task].given === "spoken" && TASKS[task].items === "sentence";
  return {
    status: "scored",
    ...reading,
    ...tally({ ...reading, settings }),
    extras: [],
    transcript: [],
    transcriber: "given",
    repeat: isRepeated ? repeatScores(reading.words, [], packOf(passage.language)) : undefined,
  };
}

/** Where Earmark found each word, so that a person's marks can be played. Their count owes nothing to these times. */
export function withTimesOf(heard: Scored, score: Scored): Scored {
  const times = countedParts(heard.words).map(({ start, end }) => ({ start, end }));
  if (times.length !== countedParts(score.words).length) return score;
  let place = 0;
  const words = score.words.map((word) =>
    wordOfParts(
      word.text,
      word.line,
      (word.parts ?? [word]).map((part) => ({ ...part, ...times[place++] })),
    ),
  );
  const clock = { start: heard.clock.start, end: heard.clock.start + score.clock.end };
  return { ...score, words, clock };
}

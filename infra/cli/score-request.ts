import { readFile, stat } from "node:fs/promises";
import { comparableName } from "../../functions/adapters/table-header.ts";
import { readText } from "../../functions/adapters/text-file.ts";
import { Refusal } from "../../functions/contract/route.ts";
import { Accent, Language, Phone, ScoringSettings } from "../../functions/contract/score.ts";
import { Task } from "../../functions/contract/tasks.ts";
import { parseNumber, parseNumberList } from "../../functions/domain/cells/number-cell.ts";
import { STRATEGIES, type Recognition } from "../../functions/engine/measures/recognition.ts";
import type { AssessmentRequest } from "../../functions/engine/assessment.ts";
import { MOST_PASSAGE_CHARACTERS, piecesOf } from "../../functions/engine/languages/lines.ts";
import { noticeLanguage } from "../../functions/engine/languages/notice-language.ts";
import { packOf } from "../../functions/engine/languages/packs.ts";

/** One reading as a person typed it, in options or in a manifest's row. Paths are ready to open. */
export interface TypedReading {
  audio?: string;
  transcript?: string;
  seconds?: string;
  text?: string;
  textFile?: string;
  title?: string;
  task?: string;
  language?: string;
  shownAt?: string;
  accent?: string[];
  recognition?: string;
}

export interface TypedRules {
  pronounce?: string[];
  skippedLine?: string;
  swappedWords?: string;
  misreadName?: string;
}

export type Rules = Pick<AssessmentRequest, "settings" | "overrides">;
export type Reading = { request: AssessmentRequest } & ({ audio: string } | { transcript: string; seconds: number });

const invalid = (message: string) => new Refusal("invalid", message);

/** "Word list" is "word-list". */
function choiceOf<Choice extends string>(choices: readonly Choice[], typed: string, what: string): Choice {
  const choice = choices.find((each) => comparableName(each) === comparableName(typed));
  if (!choice) throw invalid(`"${typed}" is no ${what}. Use one of: ${choices.join(", ")}.`);
  return choice;
}

export function rulesOf({ pronounce = [], skippedLine, swappedWords, misreadName }: TypedRules): Rules {
  const rule = (name: keyof ScoringSettings, typed: string | undefined) =>
    typed && choiceOf<string>(ScoringSettings.shape[name].unwrap().options, typed, "way to count that");
  const settings = ScoringSettings.parse({
    skippedLine: rule("skippedLine", skippedLine),
    swappedWords: rule("swappedWords", swappedWords),
    misreadName: rule("misreadName", misreadName),
  });
  const ways = pronounce.map((typed) => {
    const [, word, phones] = /^\s*(\S+?)\s*=\s*(\S.*)$/.exec(typed) ?? [];
    if (!word || !phones) throw invalid(`Write --pronounce as a word and its phones, such as "Siobhan=SH IH V AO N".`);
    return {
      word: word.toLowerCase(),
      phones: piecesOf(phones).map((phone) => choiceOf(Phone.options, phone.replace(/\d/, ""), "phone")),
    };
  });
  const byWord = [...Map.groupBy(ways, ({ word }) => word)];
  return {
    settings,
    overrides: Object.fromEntries(byWord.map(([word, own]) => [word, own.map(({ phones }) => phones)])),
  };
}

export function taskAndAccentsOf({
  task = "passage",
  accent = [],
}: TypedReading): Pick<AssessmentRequest, "task" | "accents"> {
  const names = accent.flatMap((list) => list.split(/[,;]/)).filter((name) => name.trim());
  return {
    task: choiceOf(Task.options, task, "task"),
    accents: names.map((name) => choiceOf(Accent.options, name, "accent")),
  };
}

/** Throws a Refusal, or the error of a file that would not open. */
export async function readingOf(typed: TypedReading, rules: Rules): Promise<Reading> {
  const stated = typed.language ? choiceOf(Language.options, typed.language, "language") : undefined;
  const text = await textOf(typed, stated);
  const { task, accents } = taskAndAccentsOf(typed);
  const request = {
    text,
    title: typed.title,
    task,
    accents,
    language: stated ?? (await noticeLanguage(text, task)),
    shownAt: typed.shownAt ? shownAtOf(typed.shownAt) : undefined,
    ...rules,
  };
  if (typed.audio) {
    // Here, so that a mistyped name is reported at once, not after the model has loaded.
    await sizeOfFile(typed.audio);
    return { request: { ...request, recognition: recognitionOf(typed, request.language) }, audio: typed.audio };
  }
  if (typed.transcript === undefined)
    throw invalid("No recording is named. Give one, or a transcript with its seconds.");
  const seconds = parseNumber(typed.seconds?.replace(/ ?s(?:ec(?:ond)?s?)?$/i, "") ?? "", 3600);
  if (seconds === undefined)
    throw invalid(
      `A transcript needs the seconds that it took, as a number${typed.seconds ? `, not "${typed.seconds}"` : ""}.`,
    );
  return { request, transcript: typed.transcript, seconds };
}

function recognitionOf({ recognition = "prompt", transcript = "" }: TypedReading, language: Language): Recognition {
  const strategy = choiceOf(STRATEGIES, recognition, "recognition strategy");
  if (strategy === "prompt" || strategy === "unigram") return { strategy };
  if (packOf(language).textProblem(transcript))
    throw invalid(`The strategy "${strategy}" needs a plain transcript of the recording.`);
  return { strategy, transcript };
}

async function sizeOfFile(path: string): Promise<number> {
  const facts = await stat(path);
  if (facts.isDirectory()) throw invalid(`${path} is a folder, not a file.`);
  return facts.size;
}

/** UTF-8 takes at most four bytes a character. */
const MOST_TEXT_FILE_BYTES = 4 * MOST_PASSAGE_CHARACTERS;

async function textOf({ text, textFile }: TypedReading, language?: Language): Promise<string> {
  if (text !== undefined && textFile !== undefined) throw invalid("Both a text and a text file are given. Keep one.");
  if (textFile !== undefined && (await sizeOfFile(textFile)) > MOST_TEXT_FILE_BYTES) {
    throw new Refusal(
      "too-large",
      `${textFile} is too large to be a passage. Give only the text that was read, as plain text.`,
    );
  }
  const given = textFile === undefined ? (text ?? "") : readText(await readFile(textFile), textFile);
  const problem = packOf(language).textProblem(given);
  if (problem) throw invalid(problem);
  return given;
}

function shownAtOf(typed: string): number[] {
  const seconds = parseNumberList(typed);
  if (!seconds) throw invalid("The times at which the words were shown must be seconds, with spaces between.");
  return seconds;
}

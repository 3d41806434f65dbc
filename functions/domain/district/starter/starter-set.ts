import { Season } from "../../../contract/calendar.ts";
import type { Task } from "../../../contract/tasks.ts";
import { packOf } from "../../../engine/languages/packs.ts";
import { gradeLabel } from "../grades.ts";
import { plainName } from "../ids.ts";
import type { PassageRecord } from "../passage-record.ts";
import { EARLY_PASSAGES } from "./early-passages.ts";
import FORMS from "./forms.json" with { type: "json" };
import { LATER_PASSAGES } from "./later-passages.ts";
import { MONITORING_PASSAGES } from "./monitoring/passages.ts";
import { REPEAT_SENTENCES, WORD_LISTS } from "./short-texts.ts";

type Fields = Pick<PassageRecord, "grade" | "use" | "season" | "generated">;

function starter(title: string, text: string, task: Task, fields: Fields = {}): PassageRecord {
  const id = `starter-${plainName(title).replaceAll(" ", "-")}`;
  // Counted when asked for, since every process loads the set and most use one text of it.
  let wordCount: number | undefined;
  return {
    ...fields,
    id,
    version: 1,
    title,
    text,
    task,
    language: "english",
    starter: true,
    archived: false,
    get wordCount() {
      return (wordCount ??= packOf("english").printedWords(text).length);
    },
  };
}

const passages = Object.entries({ ...EARLY_PASSAGES, ...LATER_PASSAGES }).flatMap(([grade, ofGrade]) =>
  ofGrade.map(([title, text]) => starter(title, text, "passage", { grade: Number(grade), use: "benchmark" })),
);
const wordLists = WORD_LISTS.map(([title, grade, words]) =>
  starter(title, words.replaceAll(" ", "\n"), "word-list", { grade }),
);
const sentences = REPEAT_SENTENCES.map((text, index) => starter(`Sentence to repeat ${index + 1}`, text, "repeat"));
const monitoring = MONITORING_PASSAGES.flatMap((ofGrade, index) =>
  ofGrade.map(([title, text]) => starter(title, text, "passage", { grade: index + 1, use: "monitoring" })),
);

/** "Letter names K, fall", and after the seasons "Letter names K, form 1". */
function form(task: Task, grade: number, text: string, index: number): PassageRecord {
  const season = Season.options[index];
  const name = task.replace("-", " ").replace(/^./, (first) => first.toUpperCase());
  const title = `${name} ${gradeLabel(grade)}, ${season ?? `form ${index - Season.options.length + 1}`}`;
  return starter(title, text, task, { grade, season, use: season ? "benchmark" : "monitoring", generated: true });
}

const forms = Object.entries(FORMS).flatMap(([task, grades]) =>
  grades.flatMap((texts, grade) => texts.map((text, index) => form(task as Task, grade, text, index))),
);

/**
 * Version 1 of each, by id. Districts' readings refer to these without storing them, so a text that has shipped is
 * never changed or taken away: add another.
 */
export const STARTER_SET: ReadonlyMap<string, PassageRecord> = new Map(
  [...passages, ...wordLists, ...sentences, ...monitoring, ...forms].map((passage) => [passage.id, passage]),
);

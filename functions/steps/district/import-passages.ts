import { readTable } from "../../adapters/table-file.ts";
import { readText } from "../../adapters/text-file.ts";
import {
  MOST_IMPORTED_TEXTS,
  PassageDraft,
  type passageRoutes,
  type PassagesImport,
  Use,
} from "../../contract/passages.ts";
import { Refusal, type RouteRequest } from "../../contract/route.ts";
import { Language } from "../../contract/score.ts";
import { Task } from "../../contract/tasks.ts";
import { parseGrade } from "../../domain/district/grades.ts";
import { plainName } from "../../domain/district/ids.ts";
import type { PassageRecord } from "../../domain/district/passage-record.ts";
import type { Table } from "../../ports/table.ts";
import { addPassage, allPassages, titled } from "./passages.ts";

type Request = RouteRequest<typeof passageRoutes.importPassages>["body"];

/** A text as a file gives it. What is blank comes from the request. */
interface Entry {
  place: string;
  title: string;
  text: string;
  grade?: string;
  task?: string;
  use?: string;
  language?: string;
  problem?: string;
}

async function entriesOf({ name, base64 }: Request["files"][number]): Promise<Entry[]> {
  const bytes = Buffer.from(base64, "base64");
  if (!/\.(?:csv|tsv|xlsx)$/i.test(name)) {
    const title = name.replace(/\.\w+$/, "").trim();
    const [first = "", ...rest] = readText(bytes, name).trim().split("\n");
    // A title that heads the file is no part of what is scored.
    const lines = plainName(first) === plainName(title) && rest.length > 0 ? rest : [first, ...rest];
    return [{ place: name, title, text: lines.join("\n").trim() }];
  }
  const { rows } = await readTable(bytes, {
    name,
    columns: {
      title: ["name", "passage title"],
      text: ["passage text", "passage"],
      grade: ["grade level"],
      task: ["kind"],
      use: ["purpose"],
      language: [],
    },
    required: ["title", "text"],
    mostRows: MOST_IMPORTED_TEXTS,
    keepBadRows: true,
  });
  return rows.map(({ number, values, problem }) => ({ ...values, place: `${name}, row ${number}`, problem }));
}

function choiceOf<Choice extends string>(choices: readonly Choice[], what: string, typed: string): Choice {
  const choice = choices.find((each) => plainName(each) === plainName(typed));
  if (!choice) throw new Refusal("invalid", `The ${what} "${typed}" is not one of: ${choices.join(", ")}.`);
  return choice;
}

function draftOf({ title, text, grade, task, use, language, problem }: Entry, defaults: Request): PassageDraft {
  if (problem) throw new Refusal("invalid", problem);
  if (!PassageDraft.shape.title.safeParse(title).success) {
    throw new Refusal("invalid", "Give it a title of at most 120 characters.");
  }
  if (grade && parseGrade(grade) === undefined) throw new Refusal("invalid", `"${grade}" is not a grade.`);
  return {
    title,
    text,
    grade: grade ? parseGrade(grade) : defaults.grade,
    task: task ? choiceOf(Task.options, "kind", task) : defaults.task,
    use: use ? choiceOf(Use.options, "use", use) : defaults.use,
    language: language ? choiceOf(Language.options, "language", language) : undefined,
  };
}

/** A bad file or row stops no other, and importing the same again adds nothing. */
export async function importPassages(
  table: Table,
  request: Request,
  about: Pick<PassageRecord, "authorId" | "savedOn">,
): Promise<PassagesImport> {
  const result: PassagesImport = { added: [], unchanged: 0, problems: [] };
  const noting = (place: string) => (error: unknown) => {
    if (!(error instanceof Refusal)) throw error;
    result.problems.push({ place, message: error.message });
    return [];
  };
  const entries = (await Promise.all(request.files.map((file) => entriesOf(file).catch(noting(file.name))))).flat();
  if (entries.length > MOST_IMPORTED_TEXTS) {
    throw new Refusal("too-large", `That is more than the limit of ${MOST_IMPORTED_TEXTS} texts at once.`);
  }

  const known = await allPassages(table);
  async function add(entry: Entry): Promise<void> {
    const draft = draftOf(entry, request);
    if (titled(draft.title, known)?.text === draft.text) result.unchanged++;
    else {
      const passage = await addPassage(table, draft, about, known);
      known.push(passage);
      result.added.push(passage);
    }
  }
  for (const entry of entries) await add(entry).catch(noting(entry.place));
  return result;
}

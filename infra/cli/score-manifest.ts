import { readFile } from "node:fs/promises";
import { readTable } from "../../functions/adapters/table-file.ts";
import { Refusal } from "../../functions/contract/route.ts";
import { listedFileFinder } from "./listed-files.ts";
import type { TypedReading } from "./score-request.ts";

export interface ManifestRow {
  /** Printed with the score, so that a result can be matched to its row. */
  label: { row: number; audio?: string; student?: string };
  typed: TypedReading;
  /** For `earmark agree`, as typed. */
  marks: string;
  group: string;
  problem?: string;
}

const COLUMNS = {
  audio: ["audio file", "recording", "file", "file name"],
  text: ["passage text", "prompt"],
  text_file: ["passage file"],
  transcript: [],
  seconds: ["duration"],
  student: ["student id"],
  task: [],
  language: [],
  shown_at: [],
  title: [],
  recognition: [],
  accents: ["accent"],
  marks: ["human marks"],
  group: ["groups"],
};

/** An empty cell takes its value from `defaults`. */
export async function readManifest(
  path: string,
  defaults: TypedReading,
  alsoRequired: "marks"[] = [],
): Promise<ManifestRow[]> {
  const hasText = defaults.text !== undefined || defaults.textFile !== undefined;
  const { found, rows } = await readTable(await readFile(path), {
    name: path,
    columns: COLUMNS,
    required: [
      ["audio", "transcript"],
      ...(hasText ? [] : [["text", "text_file"] as const]),
      ...alsoRequired.map((name) => [name]),
    ],
    keepBadRows: true,
  });
  if (rows.length === 0) throw new Refusal("invalid", `${path} has a header, but no rows to score.`);

  const find = listedFileFinder(path);
  const beside = (cell: string) => (cell ? find(cell) : undefined);
  return rows.map(({ number, values, problem }) => {
    const own = { text: values.text || undefined, textFile: beside(values.text_file) };
    const typed: TypedReading = {
      ...defaults,
      ...((own.text ?? own.textFile) && own),
      audio: beside(values.audio),
      transcript: values.transcript || (found.has("transcript") && values.seconds ? "" : undefined),
      seconds: values.seconds || defaults.seconds,
      title: values.title || defaults.title,
      recognition: values.recognition || defaults.recognition,
      task: values.task || defaults.task,
      language: values.language || defaults.language,
      shownAt: values.shown_at || defaults.shownAt,
      accent: values.accents ? [values.accents] : defaults.accent,
    };
    return {
      label: { row: number, audio: values.audio || undefined, student: values.student || undefined },
      typed,
      marks: values.marks,
      group: values.group,
      problem,
    };
  });
}

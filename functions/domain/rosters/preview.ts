import { schoolYearLabel, schoolYearOf } from "../../contract/calendar.ts";
import type { ImportPreview, ImportProblem, StudentChangeKind } from "../../contract/rosters.ts";
import { gradeLabel } from "../district/grades.ts";
import { isSameJson } from "../district/merge-change.ts";
import { type Enrolment, fullName, type StudentRecord } from "../district/student.ts";
import { timelineOf } from "../district/timeline.ts";
import { type StudentUpdate, updatedStudent } from "./student-update.ts";

const EXAMPLES_OF_A_KIND = 10;
const MOST_PROBLEMS_SHOWN = 200;

const FIELD_NAMES = {
  givenName: "first name",
  familyName: "last name",
  number: "student number",
  stateId: "state id",
  homeLanguage: "home language",
  demographics: "demographics",
  birthMonth: "month of birth",
  flags: "flags",
  pretest: "pretest",
  importedScores: "scores",
} as const;

export type NameOf = (id: string) => string;

function whereIs({ from, grade, schoolId, classIds }: Enrolment, nameOf: NameOf): string {
  return [
    schoolYearLabel(schoolYearOf(from)),
    `grade ${gradeLabel(grade)}`,
    ...[schoolId, ...classIds].map(nameOf),
  ].join(", ");
}

function detailsChanged(
  before: StudentRecord,
  after: StudentRecord,
  { given }: StudentUpdate,
  nameOf: NameOf,
): string[] {
  const fields = (Object.keys(FIELD_NAMES) as (keyof typeof FIELD_NAMES)[]).filter(
    (field) => !isSameJson(before[field], after[field]),
  );
  return fields.map((field) => {
    if (field === "importedScores")
      return given!
        .map(({ measure, season, year, value }) => `${nameOf(measure)} ${value} in ${season} ${schoolYearLabel(year)}`)
        .join("; ");
    const [was, is] = [before[field], after[field]].map((value) =>
      typeof value === "object" ? Object.values(value).join(", ") : value,
    );
    return `${FIELD_NAMES[field]}: ${String(was || "none")} → ${String(is || "none")}`;
  });
}

/** Its kind, and what describes it: only a few are described. */
function changeOf(
  before: StudentRecord | undefined,
  after: StudentRecord,
  update: StudentUpdate,
  today: string,
  nameOf: NameOf,
): [StudentChangeKind, () => string] | undefined {
  const [was, is] = [before ? timelineOf(before) : [], timelineOf(after)];
  const on = (day: string) => (day === today ? "" : `, from ${day}`);
  if (!before) return ["added", () => whereIs(is[0]!, nameOf) + on(is[0]!.from)];
  const details = () => detailsChanged(before, after, update, nameOf);
  if (isSameJson(was, is)) return details().length > 0 ? ["updated", () => details().join("; ")] : undefined;
  const gone = is.find(({ leftOn }) => leftOn && !was.some((each) => each.leftOn === leftOn));
  if (gone) return ["left", () => whereIs(gone, nameOf) + on(gone.leftOn!)];
  const move =
    is.find((each) => each.from >= (update.enrolment?.from ?? "") && !was.some((other) => isSameJson(other, each))) ??
    is.at(-1)!;
  const earlier = was.findLast(({ from }) => from <= move.from) ?? was[0]!;
  return [
    "moved",
    () => [`${whereIs(earlier, nameOf)} → ${whereIs(move, nameOf)}${on(move.from)}`, ...details()].join("; "),
  ];
}

/** Tries each update, and keeps those that change something. */
export function previewStudents(students: StudentRecord[], updates: StudentUpdate[], today: string, nameOf: NameOf) {
  const byId = new Map(students.map((student) => [student.id, student]));
  const counts = { added: 0, updated: 0, moved: 0, left: 0, unchanged: 0 };
  const examples: ImportPreview["examples"] = [];
  let waiting = 0;
  const changing = updates.filter((update) => {
    const before = byId.get(update.id);
    const after = updatedStudent(before, update, today)!;
    const isChanged = !before || !isSameJson(before, after);
    const [kind, detail] = (isChanged && changeOf(before, after, update, today, nameOf)) || [];
    const count = ++counts[kind ?? "unchanged"];
    if (kind && detail && count <= EXAMPLES_OF_A_KIND)
      examples.push({ kind, name: fullName(after), detail: detail().slice(0, 500) });
    if (after.upcoming && !isSameJson(before?.upcoming, after.upcoming)) waiting++;
    return isChanged;
  });
  return { counts, examples, changing, waiting };
}

/** The records that are new or different, and how many are which. */
export function previewRecords<Value extends { id: string }>(
  stored: Value[],
  wanted: Value[],
  shown: (value: Value) => unknown,
) {
  const byId = new Map(stored.map((value) => [value.id, value]));
  const changing = wanted.filter(
    (value) => !byId.has(value.id) || !isSameJson(shown(byId.get(value.id)!), shown(value)),
  );
  const added = changing.filter(({ id }) => !byId.has(id)).length;
  return { changing, counts: { added, updated: changing.length - added } };
}

export function previewProblems(problems: ImportProblem[]): Pick<ImportPreview, "problems" | "problemCount"> {
  const ordered = problems.toSorted((a, b) => a.file.localeCompare(b.file) || (a.row ?? 0) - (b.row ?? 0));
  return { problems: ordered.slice(0, MOST_PROBLEMS_SHOWN), problemCount: problems.length };
}

/** A truncated export looks like most of a district leaving at once. */
export function isExodus({
  left,
  updated,
  moved,
  unchanged,
}: Omit<ImportPreview["students"], "added" | "erased">): boolean {
  return left > 10 && left > (left + updated + moved + unchanged) / 4;
}

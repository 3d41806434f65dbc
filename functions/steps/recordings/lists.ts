import pMap from "p-map";
import {
  type ListFilter,
  type RecordingSummary,
  reviewSeconds,
  type ReviewWorkload,
} from "../../contract/recordings.ts";
import { type Caller, type Csv, Refusal } from "../../contract/route.ts";
import { mayManageSchool, maySeeClass } from "../../domain/district/scope.ts";
import type { StaffRecord, Viewer } from "../../domain/district/staff.ts";
import { sum } from "../../maths/numbers.ts";
import type { Ports } from "../../ports/ports.ts";
import { eachPage } from "../../ports/table-reads.ts";
import type { Page, Table } from "../../ports/table.ts";
import { staffOf, visibleStudent } from "../district/access.ts";
import { urgencyOrder } from "./list-places.ts";
import { rowId, rows } from "./listing.ts";
import { visibleSummaries } from "./summaries.ts";

const MAX_EXPORT_ROWS = 10_000;

function ownScopes(staff: Viewer): string[] {
  if (staff.role === "district-admin") return ["district"];
  const places =
    staff.role === "teacher" ? staff.classIds.map((id) => `class/${id}`) : staff.schoolIds.map((id) => `school/${id}`);
  return [...places, `staff/${staff.id}`, ...(staff.led ?? []).map(({ studentId }) => `student/${studentId}`)];
}

async function scopesFor(
  table: Table,
  caller: Caller,
  staff: StaffRecord,
  { studentId, classId, schoolId }: ListFilter,
) {
  if (studentId) return [`student/${(await visibleStudent(table, caller, studentId)).id}`];
  if (!classId && !schoolId) return ownScopes(staff);
  if (classId && maySeeClass(staff, classId)) return [`class/${classId}`];
  if (!classId && schoolId && mayManageSchool(staff, schoolId)) return [`school/${schoolId}`];
  throw new Refusal("not-found", `There is no such ${classId ? "class" : "school"} among those that you may see.`);
}

/** Merges the list's rows from each scope. The cursor is the last row's `order`, which means the same in all of them. */
export async function listRecordings(
  { table }: Ports,
  caller: Caller,
  query: ListFilter & { limit: number; cursor?: string },
): Promise<Page<RecordingSummary>> {
  const { limit, cursor } = query;
  const list = query.list === "decisions" ? "review" : query.list;
  if (cursor && !/^[\da-f-]{1,60}$/.test(cursor))
    throw new Refusal("invalid", "That cursor is not one of this list's.");
  const staff = await staffOf(table, caller);
  const range = {
    limit: limit + 1,
    from: cursor ? [`${cursor}~`] : [],
    to: query.list === "decisions" ? [urgencyOrder("doubtful-words")] : undefined,
  };
  const scopes = await scopesFor(table, caller, staff, query);
  const pages = await pMap(scopes, (scope) => table.page(rows, { list, scope }, range), { concurrency: 8 });
  const byOrder = new Map(pages.flatMap(({ items }) => items).map((row) => [row.order, row]));
  const merged = [...byOrder.values()].sort((a, b) => (a.order < b.order ? -1 : 1));
  const shown = merged.slice(0, limit);

  const shownRows = new Set(shown.map(rowId));
  const found = await visibleSummaries(table, staff, [...new Set(shown.map((row) => row.recordingId))]);
  // A row counts only while the recording's listing claims it.
  const current = found.filter(({ listing }) => listing?.rows.some((row) => shownRows.has(rowId(row))));
  return {
    items: current.map(({ summary }) => summary),
    cursor: merged.length > limit ? shown.at(-1)?.order : undefined,
  };
}

const MOST_COUNTED = 500;

export async function reviewWorkload(ports: Ports, caller: Caller, filter: ListFilter): Promise<ReviewWorkload> {
  const { items, cursor } = await listRecordings(ports, caller, { ...filter, limit: MOST_COUNTED });
  return {
    recordings: items.length,
    minutes: Math.ceil(sum(items.map(reviewSeconds)) / 60),
    isMore: cursor !== undefined,
  };
}

const COLUMNS: Record<string, (item: RecordingSummary) => string | number | undefined> = {
  File: (item) => item.filename,
  Student: (item) => item.studentName,
  Passage: (item) => item.passageTitle,
  Date: (item) => item.recordedOn,
  Status: (item) => (item.excluded ? "excluded" : item.unconfirmed ? "unconfirmed" : item.status),
  Reason: (item) => item.reason,
  WCPM: (item) => item.wcpm,
  Accuracy: (item) => item.accuracy,
  "Doubtful words": (item) => item.doubtfulWords,
  Review: (item) => (item.reviewed ? "done" : item.review),
  "Recording id": (item) => item.recordingId,
  Task: (item) => item.task,
  "Sounds a minute": (item) => item.soundsPerMinute,
  "Seconds taken": (item) => item.secondsTaken,
  Provisional: (item) => item.provisionalCause,
};

export async function exportRecordings(ports: Ports, caller: Caller, filter: ListFilter): Promise<Csv> {
  const items: RecordingSummary[] = [];
  for await (const page of eachPage((cursor) => listRecordings(ports, caller, { ...filter, limit: 500, cursor }))) {
    items.push(...page.items);
    if (page.cursor && items.length >= MAX_EXPORT_ROWS) {
      throw new Refusal("too-large", "That is more than 10,000 recordings. Export one school or class at a time.");
    }
  }
  const cells = items.map((item) => Object.values(COLUMNS).map((cell) => cell(item)));
  return { filename: `recordings-${filter.list}.csv`, rows: [Object.keys(COLUMNS), ...cells] };
}

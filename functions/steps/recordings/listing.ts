import type { ListFilter, RecordingSummary } from "../../contract/recordings.ts";
import { eachPage } from "../../ports/table-reads.ts";
import { recordOf, type Table } from "../../ports/table.ts";

/** A recording's place in one list of one scope, such as the review queue of a class. */
export interface Row {
  list: Exclude<ListFilter["list"], "decisions">;
  /** `district`, or `school/`, `class/`, `student/`, `staff/` or `former/` (a student whose it once was) and an id. */
  scope: string;
  order: string;
  recordingId: string;
  filename: string;
  studentId?: string;
}
export const rows = recordOf<Row>()({
  name: "recording-row",
  version: 1,
  partition: ["list", "scope"],
  sort: ["order"],
});

export type Figures = Pick<
  RecordingSummary,
  | "passageTitle"
  | "task"
  | "wcpm"
  | "accuracy"
  | "soundsPerMinute"
  | "secondsTaken"
  | "provisional"
  | "provisionalCause"
  | "unconfirmed"
  | "doubtfulWords"
  | "review"
>;

/** What was last published of a recording. */
export interface Listing {
  recordingId: string;
  /** The recording's, at the time. */
  stamp: string;
  scoreRequest?: string;
  /** Of the score that the figures come from. */
  basis?: string;
  figures: Figures;
  rows: Pick<Row, "list" | "scope" | "order">[];
}
export const listings = recordOf<Listing>()({
  name: "recording-listing",
  version: 1,
  partition: ["recordingId"],
  sort: [],
});

export const rowId = ({ list, scope, order }: Listing["rows"][number]) => `${list} ${scope} ${order}`;

/** A whole list of the district, a page at a time: for work in the background. */
export async function* eachRow(table: Table, list: Row["list"], startsWith?: string[]): AsyncIterable<Row> {
  const load = (cursor?: string) => table.page(rows, { list, scope: "district" }, { startsWith, limit: 1000, cursor });
  for await (const { items } of eachPage(load)) yield* items;
}

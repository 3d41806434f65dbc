import type { RecordingSummary } from "../../../functions/contract/recordings.ts";
import { api } from "../api/client.ts";
import { Badge, PageHeader } from "../components/panels.tsx";
import { Empty } from "../components/states.tsx";
import { useLoad } from "../components/use-load.ts";
import { reviewLink, type ReviewList } from "../recording/next-to-review.tsx";
import { listScope, param, useSetParams } from "../shell/links.ts";
import { QueryTabs } from "../shell/query-tabs.tsx";
import { optionsOf } from "../wording/marks.ts";
import { count } from "../wording/numbers.ts";
import { PROVISIONAL_CAUSES, REVIEW_REASONS } from "../wording/recordings.ts";
import { MarkBlindLink } from "./mark-blind-link.tsx";
import { DATE, PASSAGE, readerOf, type RecordingColumn, SCORE } from "./recording-columns.tsx";
import { RecordingList, useRecordings } from "./recording-list.tsx";
import { ScopeFilter } from "./scope-filter.tsx";

const LISTS: Record<ReviewList, string> = { decisions: "Could change a decision", review: "Every doubt" };

function whatToCheck({ reason, unconfirmed, provisionalCause, doubtfulWords }: RecordingSummary): string {
  const checks = [
    reason,
    provisionalCause && PROVISIONAL_CAUSES[provisionalCause],
    unconfirmed ? "Earmark's suggestions" : doubtfulWords > 0 && count(doubtfulWords, "doubtful word"),
  ];
  return checks.filter(Boolean).join("; ");
}

const columnsOf = (list: ReviewList): RecordingColumn[] => [
  { header: "Reader", value: readerOf, cell: (row) => <a href={reviewLink(row.recordingId, list)}>{readerOf(row)}</a> },
  {
    header: "Why",
    value: ({ review }) => review && REVIEW_REASONS[review].label,
    cell: ({ review }) => review && <Badge {...REVIEW_REASONS[review]} />,
  },
  { header: "What to check", value: whatToCheck },
  PASSAGE,
  DATE,
  SCORE,
];

export function ReviewScreen() {
  const setParams = useSetParams();
  const list: ReviewList = param("list") === "review" ? "review" : "decisions";
  const queue = useRecordings(list);
  const query = { list, ...listScope() };
  const { data: work } = useLoad(() => api("getReviewWorkload", { query }), [query]);
  const first = queue.data?.items[0];
  return (
    <>
      <PageHeader
        title="Review"
        about={
          work?.recordings
            ? `${work.isMore ? "More than " : ""}${count(work.recordings, "recording")}, ${work.isMore ? "over" : "about"} ${count(work.minutes, "minute")}.`
            : "Recordings that need a person's ear."
        }
        actions={
          <>
            <ScopeFilter onChoose={setParams} />
            {first && (
              <a class="button primary" href={reviewLink(first.recordingId, list)}>
                Start reviewing
              </a>
            )}
          </>
        }
      />
      <MarkBlindLink />
      <QueryTabs label="Lists" name="list" options={optionsOf(LISTS)} current={list} />
      <RecordingList
        name="Review queue"
        from={queue}
        columns={columnsOf(list)}
        empty={
          <Empty title="Nothing to review">
            {list === "decisions"
              ? "No doubt could change a risk level, and no reading is provisional, unconfirmed or without a score."
              : "When Earmark is unsure of a word, or cannot score a recording, it asks you here."}
          </Empty>
        }
      />
    </>
  );
}

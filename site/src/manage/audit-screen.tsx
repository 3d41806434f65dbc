import type { AuditEntry } from "../../../functions/contract/privacy.ts";
import type { AuditAction } from "../../../functions/contract/route.ts";
import { api, download } from "../api/client.ts";
import { Input, Select } from "../components/fields.tsx";
import { PageHeader } from "../components/panels.tsx";
import { Empty, Loaded } from "../components/states.tsx";
import type { Column } from "../components/table-rows.ts";
import { Table } from "../components/table.tsx";
import { usePages } from "../components/use-pages.tsx";
import { momentColumn } from "../shell/columns.tsx";
import { linkHere, linkTo, param, recordingLink, studentLink, useSetParams } from "../shell/links.ts";
import { optionsOf } from "../wording/marks.ts";
import { count } from "../wording/numbers.ts";

const ACTIONS: Record<AuditAction, string> = {
  view: "Viewed",
  play: "Played",
  correct: "Corrected",
  export: "Exported",
  delete: "Deleted",
  change: "Changed",
};

const NOT_STAFF: Record<string, string> = { inbox: "The roster", restore: "A restore", student: "The student" };

/** "getClassReport" is "class report". The verb stays where the action does not say it already. */
const inWords = (operation: string) =>
  operation
    .replace(/^(get|list|change|export|delete)(?=[A-Z])/, "")
    .replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)
    .trim();

function whatOf({ operation, about, subjects: { table, tableId = table } }: AuditEntry): string {
  return [tableId ? `table: ${tableId.replaceAll("-", " ")}` : inWords(operation), about].filter(Boolean).join(", ");
}

const changesOf = ({ changes = [], unfinished }: AuditEntry) =>
  [...changes, ...(unfinished ? ["may not have finished"] : [])].join("; ") || undefined;

function subjectLink({ subjects: { recordingId, groupId, classId, schoolId } }: AuditEntry): string | undefined {
  if (recordingId) return recordingLink(recordingId);
  if (groupId) return linkTo("/group/", { id: groupId });
  if (classId) return linkTo("/class/", { id: classId });
  return schoolId && linkTo("/school/", { id: schoolId });
}

const COLUMNS: Column<AuditEntry>[] = [
  momentColumn("When", ({ at }) => at),
  { header: "Who", value: ({ staffName, staffId }) => staffName ?? NOT_STAFF[staffId] ?? staffId },
  { header: "Did", value: ({ action }) => ACTIONS[action] },
  {
    header: "What",
    value: whatOf,
    cell: (entry) => (subjectLink(entry) ? <a href={subjectLink(entry)}>{whatOf(entry)}</a> : whatOf(entry)),
  },
  {
    header: "Student",
    value: ({ studentName }) => studentName,
    cell({ studentName, students, subjects: { studentId } }) {
      if (!studentId) return students ? count(students, "student") : "–";
      return studentName ? <a href={studentLink(studentId)}>{studentName}</a> : "No longer on record";
    },
  },
  { header: "Changes", value: changesOf },
];

export function AuditScreen() {
  const setParams = useSetParams();
  const filter = {
    studentId: param("student"),
    action: param<AuditAction>("action"),
    from: param("from"),
    to: param("to"),
  };
  const log = usePages((cursor) => api("listAudit", { query: { ...filter, cursor } }), [filter]);
  return (
    <>
      <PageHeader title="Audit log" about="Who saw or changed what, and for whom." />
      <div class="card stack">
        <div class="row fields">
          <Select
            label="Action"
            blank="Everything"
            options={optionsOf(ACTIONS)}
            chosen={filter.action}
            onChoose={(action) => setParams({ action })}
          />
          <Input
            label="From (UTC)"
            type="date"
            defaultValue={filter.from}
            onChange={({ currentTarget }) => setParams({ from: currentTarget.value })}
          />
          <Input
            label="To (UTC)"
            type="date"
            defaultValue={filter.to}
            onChange={({ currentTarget }) => setParams({ to: currentTarget.value })}
          />
          {filter.studentId && (
            <a class="button" href={linkHere({ student: undefined })}>
              One student is shown: show everyone
            </a>
          )}
        </div>
        <Loaded from={log}>
          {({ items }) =>
            items.length === 0 ? (
              <Empty title="Nothing is in the log for these choices" />
            ) : (
              <Table
                name="Audit log"
                rows={items}
                columns={COLUMNS}
                footer={log.more}
                onExport={() => download("exportAudit", { query: filter })}
              />
            )
          }
        </Loaded>
      </div>
    </>
  );
}

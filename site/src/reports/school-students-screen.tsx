import type { SchoolStudents, SchoolStudentsQuery } from "../../../functions/contract/reports.ts";
import { useState } from "preact/hooks";
import { api, download } from "../api/client.ts";
import { Notice, PageHeader } from "../components/panels.tsx";
import { Empty, Loaded } from "../components/states.tsx";
import type { Column } from "../components/table-rows.ts";
import { Table } from "../components/table.tsx";
import { usePages } from "../components/use-pages.tsx";
import { GRADE, STUDENT } from "../shell/columns.tsx";
import { param, useSetParams } from "../shell/links.ts";
import type { ScreenProps } from "../shell/mount.tsx";
import { QueryTabs } from "../shell/query-tabs.tsx";
import type { Option } from "../wording/labels.ts";
import { count } from "../wording/numbers.ts";
import { namesOf } from "../wording/people.ts";
import { RISKS, windowName } from "../wording/screening.ts";
import { filterNames, Filters, reportFilter, reportLink } from "./filters.tsx";
import { measureColumns, MeasureKey, riskColumn, unscreenedAs } from "./score-columns.tsx";

type Row = SchoolStudents["students"][number];
type Status = SchoolStudentsQuery["status"];

const LISTS: Option[] = [
  ["", "Everyone"],
  ...Object.entries(RISKS).map(([risk, { label }]): Option => [risk, label]),
  ["not-screened", "Not screened"],
  ["excused", "Excused"],
];

const PLACE: Column<Row>[] = [GRADE, { header: "Class", value: ({ classes }) => namesOf(classes) }];
const scoreOf = ({ score }: Row) => score;

/** The students behind a school's counts. */
export function SchoolStudentsScreen({ me }: ScreenProps) {
  const setParams = useSetParams();
  const schoolId = param("id") ?? "";
  const status = param<NonNullable<Status>>("status");
  const [heading, setHeading] = useState<Omit<SchoolStudents, "students">>();
  const list = usePages(
    async (cursor) => {
      const { students, ...page } = await api("getSchoolStudents", {
        params: { schoolId },
        query: { ...reportFilter(), status, cursor },
      });
      setHeading((earlier) => ({ ...page, movedAway: page.movedAway + (cursor ? (earlier?.movedAway ?? 0) : 0) }));
      return { items: students, cursor: page.cursor };
    },
    [reportFilter()],
  );
  const isUnscreened = status === "not-screened";
  const onExport = () =>
    download("exportTable", {
      params: { table: isUnscreened ? "not-screened" : "school-students" },
      query: { ...reportFilter(), schoolId, status },
    });

  return (
    <>
      <PageHeader
        trail={[
          [me.districtName, reportLink("/school/", {})],
          [heading?.school.name ?? "School", reportLink("/school/", { id: schoolId })],
        ]}
        title="Students"
        about={heading && `${heading.school.name} · ${windowName(heading)}${filterNames()}`}
        actions={<Filters shown={heading} onChange={setParams} />}
      />
      <QueryTabs label="Risk level" name="status" options={LISTS} />
      {list.data && heading && heading.movedAway > 0 && (
        <Notice>
          {count(heading.movedAway, "more student counts", "more students count")} in this school's figures for the
          window, and {heading.movedAway === 1 ? "has" : "have"} since moved to a school that is not yours to see.
        </Notice>
      )}
      <Loaded from={list}>
        {({ items }) =>
          items.length === 0 ? (
            <Empty title={isUnscreened ? "Nobody is waiting to be screened" : "No students are on this list"} />
          ) : (
            <div class="card stack">
              <Table
                name="Students"
                look="scores"
                rows={items}
                columns={
                  isUnscreened || status === "excused"
                    ? [STUDENT, ...PLACE]
                    : [STUDENT, riskColumn(scoreOf, unscreenedAs), ...measureColumns(items, scoreOf), ...PLACE]
                }
                footer={list.more}
                onExport={onExport}
              />
              <MeasureKey rows={items} scoreOf={scoreOf} />
            </div>
          )
        }
      </Loaded>
    </>
  );
}

import { useState } from "preact/hooks";
import type { StudentSummary } from "../../../functions/contract/students.ts";
import { api, download } from "../api/client.ts";
import { Select } from "../components/fields.tsx";
import { PageHeader } from "../components/panels.tsx";
import { Search } from "../components/search.tsx";
import { Empty, Loaded } from "../components/states.tsx";
import type { Column } from "../components/table-rows.ts";
import { Table } from "../components/table.tsx";
import { usePages } from "../components/use-pages.tsx";
import { SchoolFilter } from "../schools/school-filter.tsx";
import { GRADE, STUDENT } from "../shell/columns.tsx";
import { numberParam, param, studentLink, useSetParams } from "../shell/links.ts";
import { flagName, GRADES } from "../wording/people.ts";
import { AddStudent } from "./student-dialogs.tsx";

const COLUMNS: Column<StudentSummary>[] = [
  STUDENT,
  { header: "Number", value: ({ number }) => number },
  GRADE,
  { header: "School", value: ({ school, left }) => (left ? "Has left" : school.name) },
  { header: "Flags", value: ({ flags }) => flags.map(flagName).join(", ") },
];

export function StudentsScreen() {
  const setParams = useSetParams();
  const [search, setSearch] = useState("");
  const filter = { schoolId: param("school"), grade: numberParam("grade") };
  const list = usePages(
    async (cursor) => {
      const { students, ...page } = await api("listStudents", {
        query: { ...filter, search: search || undefined, cursor },
      });
      return { items: students, ...page };
    },
    [filter, search],
  );
  const isFiltered = Boolean(search || filter.schoolId) || filter.grade !== undefined;

  return (
    <>
      <PageHeader
        title="Students"
        actions={<AddStudent look="primary" onAdd={({ id }) => location.assign(studentLink(id))} />}
      />
      <div class="card stack">
        <div class="row fields">
          <Search label="Name or number" onSearch={setSearch} />
          <SchoolFilter onChoose={setParams} />
          <Select
            label="Grade"
            blank="All grades"
            options={GRADES}
            chosen={filter.grade}
            onChoose={(grade) => setParams({ grade })}
          />
        </div>
        <Loaded from={list}>
          {({ items }) =>
            items.length > 0 ? (
              <Table
                name="Students"
                rows={items}
                columns={COLUMNS}
                footer={list.more}
                onExport={() =>
                  download("exportTable", {
                    params: { table: "students" },
                    query: { ...filter, search: search || undefined },
                  })
                }
              />
            ) : isFiltered ? (
              <Empty title="No student matches">Try any part of a name, or a whole student number.</Empty>
            ) : (
              <Empty title="No students yet">Add one here, or have your district's roster imported.</Empty>
            )
          }
        </Loaded>
      </div>
    </>
  );
}

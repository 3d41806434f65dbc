import { Badge } from "../components/panels.tsx";
import type { Column } from "../components/table-rows.ts";
import { moment } from "../wording/dates.ts";
import type { Labelled } from "../wording/labels.ts";
import { gradeName } from "../wording/people.ts";
import { studentLink } from "./links.ts";

export const badgeColumn = <Row,>(header: string, labelOf: (row: Row) => Labelled): Column<Row> => ({
  header,
  value: (row) => labelOf(row).label,
  cell: (row) => <Badge {...labelOf(row)} />,
});

export const momentColumn = <Row,>(header: string, value: (row: Row) => string): Column<Row> => ({
  header,
  value,
  cell: (row) => <time>{moment(value(row))}</time>,
});

export const STUDENT: Column<{ id: string; name: string }> = {
  header: "Student",
  value: ({ name }) => name,
  cell: ({ id, name }) => <a href={studentLink(id)}>{name}</a>,
};

export const GRADE: Column<{ grade: number }> = {
  header: "Grade",
  value: ({ grade }) => gradeName(grade),
  rank: ({ grade }) => grade,
};

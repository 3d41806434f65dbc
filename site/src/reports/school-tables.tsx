import { Season } from "../../../functions/contract/calendar.ts";
import type { ScreeningReport } from "../../../functions/contract/reports.ts";
import type { RiskCounts } from "../../../functions/contract/screening.ts";
import { Card } from "../components/panels.tsx";
import { type Column, figureColumn } from "../components/table-rows.ts";
import { Table } from "../components/table.tsx";
import { linkTo } from "../shell/links.ts";
import { percent, signed, whole } from "../wording/numbers.ts";
import { gradeName } from "../wording/people.ts";
import { reportLink } from "./filters.tsx";
import { RiskBar, RiskLegend } from "./risk-bar.tsx";
import { growthTo, screened, shareAt, withLevel } from "./risk-counts.ts";

type SchoolRow = ScreeningReport["schools"][number];
export interface ReportCardProps {
  report: ScreeningReport;
  onExport: () => Promise<void>;
}

const SCHOOL: Column<SchoolRow> = {
  header: "School",
  value: ({ school }) => school.name,
  cell: ({ school }) => <a href={reportLink("/school/", { id: school.id })}>{school.name}</a>,
};

export const gainColumn = (season: Season) =>
  figureColumn<Pick<SchoolRow, "growth">>("WCPM gain", ({ growth }) => growthTo(growth, season)?.gain, signed);

export const riskColumns = <Row,>(
  countsOf: (row: Row) => RiskCounts,
  unscreened?: Column<Row>["cell"],
): Column<Row>[] => [
  {
    header: "Risk levels",
    value: (row) => shareAt(countsOf(row), "high"),
    cell: (row) => <RiskBar counts={countsOf(row)} />,
  },
  { header: "High risk", isNumber: true, value: (row) => countsOf(row).high },
  { header: "Screened", isNumber: true, value: (row) => screened(countsOf(row)) },
  { header: "Not screened", isNumber: true, value: (row) => countsOf(row).notScreened, cell: unscreened },
];

export function SchoolsCard({ report: { schools, year, season }, onExport }: ReportCardProps) {
  function unscreened({ school, risk }: SchoolRow) {
    const { notScreened } = risk[season];
    if (notScreened === 0) return 0;
    return (
      <a
        href={reportLink("/school-students/", { id: school.id, status: "not-screened" })}
        aria-label={`${notScreened} not screened at ${school.name}`}
      >
        {whole(notScreened)}
      </a>
    );
  }
  const columns: Column<SchoolRow>[] = [SCHOOL, ...riskColumns<SchoolRow>(({ risk }) => risk[season], unscreened)];
  if (season !== "fall") columns.push(gainColumn(season));
  if (schools.some(({ noticesOwed }) => noticesOwed > 0))
    columns.push({
      header: "Notices owed",
      isNumber: true,
      value: ({ noticesOwed }) => noticesOwed,
      cell: ({ school, noticesOwed }) => (
        <a
          href={linkTo("/notices/", { school: school.id, year, season })}
          aria-label={`${noticesOwed} notices owed at ${school.name}`}
        >
          {whole(noticesOwed)}
        </a>
      ),
    });
  return (
    <Card title="Which schools need help" about="The largest share at high risk comes first.">
      <Table
        name="Schools"
        rows={schools}
        columns={columns}
        order={{ header: "Risk levels", direction: "descending" }}
        footer={<RiskLegend />}
        onExport={onExport}
      />
    </Card>
  );
}

/** The norms put a quarter of children below the default cut point, so shading starts above that. */
const shadeOf = (share: number) => (share >= 0.45 ? "strong" : share >= 0.3 ? "light" : undefined);

export function SchoolsByGrade({ report: { schools, grades, season }, onExport }: ReportCardProps) {
  const gradeColumn = ({ grade }: { grade: number }): Column<SchoolRow> => {
    const shareOf = (row: SchoolRow) => {
      const counts = row.grades.find((cell) => cell.grade === grade)?.risk;
      return counts && shareAt(counts, "high");
    };
    return {
      header: gradeName(grade),
      value: shareOf,
      cell(row) {
        const share = shareOf(row);
        return share === undefined ? (
          <span class="cell">–</span>
        ) : (
          <a
            class="cell"
            data-shade={shadeOf(share)}
            href={reportLink("/school-students/", { id: row.school.id, grade, status: "high" })}
          >
            {percent(share)}
          </a>
        );
      },
    };
  };
  const normed = grades.filter(({ risk }) => withLevel(risk[season]) > 0);
  if (normed.length < 2) return null;
  return (
    <Card title="High risk by school and grade" about="Choose a cell to see the students.">
      <Table
        name="Schools by grade"
        look="heat-map"
        rows={schools}
        columns={[SCHOOL, ...normed.map(gradeColumn)]}
        onExport={onExport}
      />
    </Card>
  );
}

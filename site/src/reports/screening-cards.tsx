import type { SkillNeed } from "../../../functions/contract/report-figures.ts";
import type { ScreeningReport } from "../../../functions/contract/reports.ts";
import { Card } from "../components/panels.tsx";
import type { Column } from "../components/table-rows.ts";
import { Table } from "../components/table.tsx";
import { GRADE } from "../shell/columns.tsx";
import { percent } from "../wording/numbers.ts";
import { SEASONS } from "../wording/screening.ts";
import { reportLink } from "./filters.tsx";
import { RiskBar, RiskLegend } from "./risk-bar.tsx";
import { growthTo } from "./risk-counts.ts";
import { gainColumn, type ReportCardProps, riskColumns } from "./school-tables.tsx";

type GradeRow = ScreeningReport["grades"][number];

export function GradesCard({ report: { grades, season }, onExport }: ReportCardProps) {
  const columns: Column<GradeRow>[] = [GRADE, ...riskColumns<GradeRow>(({ risk }) => risk[season])];
  return (
    <Card title="By grade">
      <Table name="Grades" rows={grades} columns={columns} footer={<RiskLegend />} onExport={onExport} />
    </Card>
  );
}

export function WindowsCard({ report }: { report: ScreeningReport }) {
  return (
    <Card title="Through the year">
      <dl class="windows">
        {report.choices.seasons.map((season) => (
          <div key={season}>
            <dt>{SEASONS[season]}</dt>
            <dd>
              <RiskBar counts={report.total.risk[season]} />
            </dd>
          </div>
        ))}
      </dl>
    </Card>
  );
}

type ClassRow = ScreeningReport["classes"][number];

export function ClassesCard({ report: { classes, season } }: { report: ScreeningReport }) {
  if (classes.length === 0) return null;
  const columns: Column<ClassRow>[] = [
    {
      header: "Class",
      value: (row) => row.class.name,
      cell: (row) => <a href={reportLink("/class/", { id: row.class.id, grade: undefined })}>{row.class.name}</a>,
    },
    ...riskColumns<ClassRow>(({ risk }) => risk),
  ];
  if (classes.some(({ growth }) => growthTo(growth, season))) columns.push(gainColumn(season));
  return (
    <Card title="By class" about="A student counts in the class in which they were screened.">
      <Table name="Classes" rows={classes} columns={columns} footer={<RiskLegend />} />
    </Card>
  );
}

const needShare = ({ inNeed, assessed }: SkillNeed) => inNeed / assessed;

export function SkillsCard({ skills, onExport }: { skills: SkillNeed[]; onExport: () => Promise<void> }) {
  const rows = skills.filter(({ assessed }) => assessed > 0);
  const fullBar = Math.max(0.25, ...rows.map(needShare));
  return (
    <Card title="Phonics skills to teach" about="As they stand today, among students who have read enough to tell.">
      {rows.every(({ inNeed }) => inNeed === 0) ? (
        <p class="soft">
          {rows.length === 0 ? "Nobody has read enough yet." : "No skill stands out as a need so far."}
        </p>
      ) : (
        <Table
          name="Phonics skills"
          rows={rows}
          onExport={onExport}
          columns={[
            { header: "Skill", value: ({ skill }) => skill.name },
            {
              header: "Not yet known",
              value: needShare,
              cell: (need) => (
                <div class="row">
                  <progress aria-hidden="true" value={needShare(need)} max={fullBar} />
                  <span class="share">{percent(needShare(need))}</span>
                </div>
              ),
            },
            { header: "Students", isNumber: true, value: ({ inNeed }) => inNeed },
          ]}
        />
      )}
    </Card>
  );
}

import type { ExportTable } from "../../../functions/contract/exports.ts";
import type { ScreeningReport } from "../../../functions/contract/reports.ts";
import type { Moves } from "../../../functions/contract/report-figures.ts";
import type { Named } from "../../../functions/contract/schools.ts";
import { api, download } from "../api/client.ts";
import { ActionButton, PrintButton } from "../components/form.tsx";
import { Card, PageHeader } from "../components/panels.tsx";
import { Loaded } from "../components/states.tsx";
import { useLoad } from "../components/use-load.ts";
import { param, useSetParams } from "../shell/links.ts";
import type { ScreenProps } from "../shell/mount.tsx";
import { day, moment } from "../wording/dates.ts";
import { ruleSentence, windowName } from "../wording/screening.ts";
import { filterNames, Filters, reportFilter, reportLink } from "./filters.tsx";
import { MeasuresCard } from "./measures-card.tsx";
import { MovesCard } from "./moves.tsx";
import { SchoolsByGrade, SchoolsCard } from "./school-tables.tsx";
import { Answer } from "./screening-answer.tsx";
import { ClassesCard, GradesCard, SkillsCard, WindowsCard } from "./screening-cards.tsx";

function partsOf({ schools, classes }: ScreeningReport) {
  const placeOf = (path: string, { id, name }: Named, moves?: Moves) => ({
    name,
    href: reportLink(path, { id }),
    moves,
  });
  return schools.length > 1
    ? { header: "School", places: schools.map(({ school, moves }) => placeOf("/school/", school, moves)) }
    : { header: "Class", places: classes.map((row) => placeOf("/class/", row.class, row.moves)) };
}

/** The district's report, or one school's. */
export function ScreeningScreen({ me }: ScreenProps) {
  const setParams = useSetParams();
  const schoolId = param("id");
  const query = { ...reportFilter(), schoolId };
  const load = useLoad(
    () => api("getScreeningReport", { query }),
    [query],
    ({ updating }) => updating,
  );
  const report = load.data;
  const exporter = (table: ExportTable) => () => download("exportTable", { params: { table }, query });
  const publish = () =>
    download("exportTable", {
      params: { table: "publication" },
      query: { year: query.year, season: query.season, schoolId },
    });

  return (
    <>
      <PageHeader
        trail={schoolId ? [[me.districtName, reportLink("/school/", {})]] : undefined}
        title={report?.title ?? (schoolId ? "School report" : me.districtName)}
        about={
          report &&
          `${windowName(report)} screening, ${day(report.windows[report.season].from)} to ${day(report.windows[report.season].to)}${filterNames()}`
        }
        actions={<Filters shown={report} onChange={setParams} />}
      />
      <Loaded from={load}>
        {(shown) => (
          <>
            <Answer
              report={shown}
              schoolId={schoolId ?? (shown.schools.length === 1 ? shown.schools[0]?.school.id : undefined)}
            />
            {shown.schools.length > 1 && <SchoolsCard report={shown} onExport={exporter("risk")} />}
            {shown.schools.length > 1 && <SchoolsByGrade report={shown} onExport={exporter("risk")} />}
            <ClassesCard report={shown} />
            {shown.grades.length > 0 && <GradesCard report={shown} onExport={exporter("risk")} />}
            <MovesCard season={shown.season} moves={shown.moves} parts={partsOf(shown)} onExport={exporter("moves")} />
            <MeasuresCard report={shown} onExport={exporter("measures")} />
            <div class="columns">
              <SkillsCard skills={shown.total.skills} onExport={exporter("skills")} />
              <div>
                <WindowsCard report={shown} />
              </div>
            </div>
            <div class="screen-only">
              <Card
                title="Take it with you"
                about="Spreadsheets of this window. The one for publication has no names, and hides groups of fewer than 10."
              >
                <div class="row">
                  <ActionButton action={exporter("school-students")}>Every student's score</ActionButton>
                  <ActionButton action={exporter("not-screened")}>Students not yet screened</ActionButton>
                  {shown.total.growth.length > 0 && (
                    <ActionButton action={exporter("growth")}>Growth in WCPM</ActionButton>
                  )}
                  <ActionButton
                    action={() =>
                      download("exportTable", { params: { table: "state" }, query: { ...query, season: shown.season } })
                    }
                  >
                    File for the state
                  </ActionButton>
                  <ActionButton action={publish}>Export for publication</ActionButton>
                  <PrintButton>Print this report</PrintButton>
                </div>
              </Card>
            </div>
            <p class="hint">
              {shown.kept && "This window closed under earlier rules or cuts, and keeps the levels that they gave. "}
              {ruleSentence(shown.rule)}{" "}
              {shown.updating ? "New readings are being counted." : shown.asOf && `As of ${moment(shown.asOf)}.`}
            </p>
          </>
        )}
      </Loaded>
    </>
  );
}

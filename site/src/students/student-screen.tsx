import { schoolYearOf } from "../../../functions/contract/calendar.ts";
import { taskOfMeasure } from "../../../functions/contract/measures.ts";
import type { ExportTable } from "../../../functions/contract/exports.ts";
import type { StudentReport } from "../../../functions/contract/student-report.ts";
import { api, download } from "../api/client.ts";
import { Notice, PageHeader } from "../components/panels.tsx";
import { Empty, Loaded } from "../components/states.tsx";
import { useLoad } from "../components/use-load.ts";
import { TypeScores } from "../reports/type-scores.tsx";
import { linkTo, param } from "../shell/links.ts";
import type { ScreenProps } from "../shell/mount.tsx";
import { flagName, gradeName } from "../wording/people.ts";
import { dotted } from "../wording/phrases.ts";
import { windowName } from "../wording/screening.ts";
import { LevelCard } from "./level-card.tsx";
import { ProgressCard } from "./progress-card.tsx";
import { ReadingsCard, ScreeningsCard } from "./score-tables.tsx";
import { Skills } from "./skills.tsx";
import { EditStudent } from "./student-dialogs.tsx";
import { StudentRecords } from "./student-records.tsx";

export function StudentScreen({ me: { staff, today } }: ScreenProps) {
  const studentId = param("id") ?? "";
  const load = useLoad(() => api("getStudentReport", { params: { studentId } }));
  const exporter = (table: ExportTable) => () => download("exportTable", { params: { table }, query: { studentId } });
  const upload = (
    <a class="button primary" href={linkTo("/upload/", { student: studentId })}>
      Upload a reading
    </a>
  );

  return (
    <Loaded from={load}>
      {(report) => {
        const { student, readings, screenings } = report;
        const hasScores = readings.length + screenings.length > 0;
        return (
          <>
            <PageHeader
              trail={[
                ["Students", "/students/"],
                ...student.classes
                  .slice(0, 1)
                  .map(({ id, name }): [string, string] => [name, linkTo("/class/", { id })]),
              ]}
              title={student.name}
              about={dotted([
                gradeName(student.grade),
                student.school.name,
                student.left && "has left",
                ...student.flags.map(flagName),
              ])}
              actions={
                <>
                  <EditStudent student={student} isAdmin={staff.role !== "teacher"} onSave={load.reload} />
                  {hasScores && (
                    <a class="button" href={linkTo("/family/", { id: studentId })}>
                      Family page
                    </a>
                  )}
                  <TypeScores
                    window={report.window}
                    students={[
                      {
                        ...student,
                        screening: screenings.find((each) => windowName(each) === windowName(report.window)),
                      },
                    ]}
                    onSave={load.reload}
                  />
                  <NextText report={report} today={today} />
                  {hasScores && upload}
                </>
              }
            />
            {report.progress
              .filter(({ alert, year }) => alert && year === schoolYearOf(today))
              .map(({ measure, name, aim }) => (
                <Notice key={measure} tone="bad">
                  <strong>
                    {name}: short of the aim line on each of the last {aim?.pointsBelow} days with a reading,
                  </strong>{" "}
                  going by each day's median. It may be time to change the support that {student.givenName} gets.
                </Notice>
              ))}
            {hasScores ? (
              <>
                <LevelCard report={report} />
                <ProgressCard report={report} today={today} onChange={load.reload} />
                {readings.length > 0 && <Skills studentId={studentId} />}
                {readings.length > 0 && (
                  <ReadingsCard readings={readings} studentId={studentId} onExport={exporter("student-readings")} />
                )}
                {screenings.length > 0 && (
                  <ScreeningsCard screenings={screenings} onExport={exporter("student-screenings")} />
                )}
              </>
            ) : (
              <Empty title={`${student.givenName} has no scores yet`} actions={upload}>
                One minute of reading aloud is enough to begin.
              </Empty>
            )}
            {staff.role !== "teacher" && (
              <StudentRecords
                student={student}
                canErase={staff.role === "district-admin"}
                today={today}
                onChange={load.reload}
              />
            )}
          </>
        );
      }}
    </Loaded>
  );
}

/** The next monitoring text that the student has not read, of the measure that is being watched. */
function NextText({ report: { student, progress }, today }: { report: StudentReport; today: string }) {
  const task = progress
    .filter(({ year }) => year === schoolYearOf(today))
    .flatMap(({ measure }) => taskOfMeasure(measure) ?? [])[0];
  const { data } = useLoad(() => api("nextText", { params: { studentId: student.id }, query: { task } }), [task]);
  return (
    <a
      class="button"
      href={linkTo("/score/", { student: student.id, passage: progress.length > 0 ? data?.passage?.id : undefined })}
    >
      {progress.length > 0 && data?.passage ? "Check progress live" : "Score live"}
    </a>
  );
}

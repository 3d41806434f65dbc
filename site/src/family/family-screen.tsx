import { api } from "../api/client.ts";
import { PrintButton } from "../components/form.tsx";
import { PageHeader } from "../components/panels.tsx";
import { Loaded } from "../components/states.tsx";
import { useLoad } from "../components/use-load.ts";
import { linkTo, param, studentLink } from "../shell/links.ts";
import { QueryTabs } from "../shell/query-tabs.tsx";
import { count } from "../wording/numbers.ts";
import type { Language } from "./family-words.ts";
import { Letter } from "./letter.tsx";

const CHOICES = [
  ["en", "English"],
  ["es", "Spanish"],
  ["both", "Both"],
] as const;

const reportOf = (studentId: string) => api("getFamilyReport", { params: { studentId } });

/** One student's, or one for each student of a class who has read this year. */
async function loadReports() {
  const [studentId = "", classId] = [param("id"), param("class")];
  if (!classId) {
    const report = await reportOf(studentId);
    return { reports: [report], from: [report.student.name, studentLink(studentId)] as [string, string] };
  }
  const { students, class: named } = await api("getClassReport", { params: { classId }, query: {} });
  const readers = students.filter(({ latest, screening }) => latest ?? screening);
  const from: [string, string] = [named.name, linkTo("/class/", { id: classId })];
  return { reports: await Promise.all(readers.map(({ id }) => reportOf(id))), from };
}

export function FamilyScreen() {
  const choice = CHOICES.find(([key]) => key === param("language"))?.[0] ?? "en";
  const languages: Language[] = choice === "both" ? ["en", "es"] : [choice];
  return (
    <Loaded from={useLoad(loadReports)}>
      {({ reports, from }) => (
        <>
          <div class="stack screen-only">
            <PageHeader
              trail={[from]}
              title={param("class") ? "Family pages" : "Family page"}
              about={
                param("class")
                  ? `A page to send home for each student who has read this year: ${count(reports.length, "student")}.`
                  : "One page to send home."
              }
              actions={
                <>
                  <a class="button" href={linkTo("/notices/", { class: param("class"), student: param("id") })}>
                    Notice of a risk level
                  </a>
                  <PrintButton look="primary" />
                </>
              }
            />
            <QueryTabs label="Language" name="language" options={CHOICES} current={choice} />
          </div>
          {reports.flatMap((report, index) =>
            languages.map((language) => <Letter key={`${index} ${language}`} report={report} language={language} />),
          )}
        </>
      )}
    </Loaded>
  );
}

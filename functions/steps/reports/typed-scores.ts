import { definitionOf, HIGHEST_OWN_SCORE, measureIds } from "../../contract/measures.ts";
import { Refusal } from "../../contract/route.ts";
import type { Settings } from "../../contract/settings.ts";
import type { studentReportRoutes } from "../../contract/student-report.ts";
import { Goal } from "../../contract/students.ts";
import { mergeChange } from "../../domain/district/merge-change.ts";
import { givenValues, withGivenScores } from "../../domain/district/screening-record.ts";
import { placementOn, type StudentRecord } from "../../domain/district/student.ts";
import { goalProblem } from "../../domain/district/student-change.ts";
import { goalsOf, withGoal } from "../../domain/reports/goals.ts";
import { inTenths } from "../../domain/reports/reading-measures.ts";
import type { Api, Ports } from "../../ports/ports.ts";
import { refuseMereLeader, visibleStudent } from "../district/access.ts";
import { students } from "../district/records.ts";
import { loadSettings } from "../district/settings.ts";
import { periodOf } from "./period.ts";

function checkScore({ measures }: Settings, measure: string, value = 0): void {
  if (!measureIds(measures).includes(measure)) throw new Refusal("invalid", `There is no measure "${measure}".`);
  const { name, most = HIGHEST_OWN_SCORE } = definitionOf(measure, measures);
  if (value > most) throw new Refusal("invalid", `${name}: no score is above ${most}.`);
}

/** For what leaves the student's listings alone. Their reports follow. */
export async function changeScreening(ports: Ports, id: string, change: (student: StudentRecord) => StudentRecord) {
  await ports.queue.sendAfter("screen", { kind: "student", studentId: id }, () =>
    ports.table.update(students, { id }, (student) => student && change(student)),
  );
  return {};
}

export const typedScoreApi: Api<Pick<typeof studentReportRoutes, "typeScores" | "setGoal">> = {
  async typeScores(ports, { caller, params, body }) {
    const child = await visibleStudent(ports.table, caller, params.studentId);
    await refuseMereLeader(ports.table, caller, [child]);
    const { year, season, plan, settings, today } = await periodOf(ports, body);
    const { from, to } = plan.windows[season];
    if (today < from) throw new Refusal("invalid", `The ${season} window has not opened yet.`);
    const day = body.day ?? (today <= to ? today : to);
    if (day < from || day > to || day > today) {
      throw new Refusal(
        "invalid",
        `Give a day in the ${season} window, which runs from ${from} to ${to}, and none to come.`,
      );
    }
    for (const [measure, value] of Object.entries(body.scores)) checkScore(settings, measure, value ?? 0);

    return changeScreening(ports, child.id, (student) => {
      const stored = student.importedScores.find((each) => each.year === year && each.season === season);
      const shown = Object.entries(stored ? givenValues(stored) : {}).map(([id, value]) => [id, inTenths(id, value)]);
      const changed = mergeChange("this student's scores", Object.fromEntries(shown), {
        ...body.scores,
        seen: body.seen,
      } as Record<string, number | null> & { seen?: typeof body.seen });
      const { grade } = stored ?? placementOn(student, day);
      const given = Object.entries(changed).map(([measure, value]) => ({
        year,
        season,
        grade,
        day,
        measure,
        value: value ?? undefined,
      }));
      return { ...student, importedScores: withGivenScores(student.importedScores, given) };
    });
  },

  async setGoal(ports, { caller, params: { studentId, measure }, body }) {
    const { goal } = body;
    checkScore(await loadSettings(ports.table), measure, goal?.value);
    const problem = goal && goalProblem(goal);
    if (problem) throw new Refusal("invalid", problem);
    if (goal && measure === "passage" && !Goal.shape.wcpm.safeParse(goal.value).success) {
      throw new Refusal("invalid", "A goal for passages is from 1 to 300 words correct per minute.");
    }
    await visibleStudent(ports.table, caller, studentId);
    return changeScreening(ports, studentId, (student) => {
      const stored = { goal: goalsOf(student).get(measure) };
      return withGoal(student, measure, { ...stored, ...mergeChange("this goal", stored, body) }.goal ?? undefined);
    });
  },
};

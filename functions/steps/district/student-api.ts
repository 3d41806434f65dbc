import { Refusal } from "../../contract/route.ts";
import type { Settings } from "../../contract/settings.ts";
import { changeableOf, type studentRoutes } from "../../contract/students.ts";
import { mergeChange } from "../../domain/district/merge-change.ts";
import { hasStudent, maySee } from "../../domain/district/scope.ts";
import type { StaffRecord } from "../../domain/district/staff.ts";
import { changeProblem, changedStudent } from "../../domain/district/student-change.ts";
import { hasLeft, latestEnrolment, type StudentRecord } from "../../domain/district/student.ts";
import type { Api } from "../../ports/ports.ts";
import { mereLeader, notFound, staffOf, visibleStudent } from "./access.ts";
import { addStudent } from "./add-student.ts";
import { checkFlags, checkPlacement } from "./check-student.ts";
import { listStudents } from "./list-students.ts";
import { saveStudent } from "./save-student.ts";
import { settingsToday, today } from "./settings.ts";
import { studentSummaries, studentView } from "./student-views.ts";

function checkChange(member: StaffRecord, settings: Settings, before: StudentRecord, after: StudentRecord): void {
  checkFlags(
    settings,
    after.flags.filter((flag) => !before.flags.includes(flag)),
  );
  if (after.homeLanguage && after.homeLanguage !== before.homeLanguage && !settings.keepsDemographics) {
    throw new Refusal("invalid", "This district keeps no home languages. Turn that on in the settings first.");
  }
  const allowsRecording = before.flags.includes("do-not-record") && !after.flags.includes("do-not-record");
  if (member.role === "teacher" && (allowsRecording || hasLeft(after))) {
    throw new Refusal("forbidden", "Only an administrator can lift “do not record” or mark a student as having left.");
  }
}

export const studentApi: Api<typeof studentRoutes> = {
  async listStudents(ports, { caller, query }) {
    const [member, day] = await Promise.all([staffOf(ports.table, caller), today(ports)]);
    const { items, cursor } = await listStudents(ports.table, member, query, day);
    return { students: await studentSummaries(ports.table, items, day), cursor };
  },

  async addStudent(ports, { caller, body }) {
    const student = await addStudent(ports, body, await staffOf(ports.table, caller));
    return studentView(ports.table, student, await today(ports));
  },

  async getStudent(ports, { caller, params }) {
    return studentView(ports.table, await visibleStudent(ports.table, caller, params.studentId), await today(ports));
  },

  async changeStudent(ports, { caller, params: { studentId }, body }) {
    const { table } = ports;
    const [member, { settings, today: day }] = await Promise.all([staffOf(table, caller), settingsToday(ports)]);
    const saved = await ports.queue.sendAfter("screen", { kind: "student", studentId }, () =>
      saveStudent(table, studentId, async (before) => {
        if (!before || !maySee(member, before)) throw notFound("student");
        const change = mergeChange("this student's details", changeableOf(await studentView(table, before, day)), body);
        if (!hasStudent(member, before) && Object.keys(change).some((field) => field !== "goal")) throw mereLeader();
        const problem = changeProblem(before, change, day);
        if (problem) throw new Refusal("invalid", problem);
        const after = changedStudent(before, change, day);
        checkChange(member, settings, before, after);
        await checkPlacement(table, member, latestEnrolment(after), latestEnrolment(before));
        return after;
      }),
    );
    return studentView(table, saved!, day);
  },
};

import pMap from "p-map";
import type { noticeRoutes, NoticeQuery } from "../../contract/notices.ts";
import { type Caller, Refusal } from "../../contract/route.ts";
import { maySee } from "../../domain/district/scope.ts";
import { isNoticeOwed, noticeSentOn } from "../../domain/district/screening-record.ts";
import { byName, fullName, hasLeft, latestEnrolment, type StudentRecord } from "../../domain/district/student.ts";
import { screeningScore } from "../../domain/reports/screening.ts";
import type { Api, Ports } from "../../ports/ports.ts";
import {
  managedSchool,
  notFound,
  refuseMereLeader,
  staffOf,
  visibleClass,
  visibleStudent,
} from "../district/access.ts";
import { namerOf } from "../district/names.ts";

import { today } from "../district/settings.ts";
import { loadStudents, studentIdsOfSchool, studentsOfClass } from "../district/students.ts";
import { supportOf } from "../district/support.ts";
import { withReadings } from "./class-report.ts";
import { periodOf } from "./period.ts";
import { changeScreening } from "./typed-scores.ts";

const AT_ONCE = { concurrency: 16 };

async function familiesOf({ table }: Ports, caller: Caller, { classId, schoolId, studentId }: NoticeQuery) {
  if (studentId) {
    const student = await visibleStudent(table, caller, studentId);
    return { title: fullName(student), found: [student] };
  }
  const member = await staffOf(table, caller);
  const isPresent = (student: StudentRecord) => maySee(member, student) && !hasLeft(student) && !student.synthetic;
  if (classId) {
    const named = await visibleClass(table, member, classId);
    return { title: named.name, found: (await studentsOfClass(table, named)).filter(isPresent) };
  }
  if (!schoolId) throw new Refusal("invalid", "Choose a school, a class or a student.");
  const { name } = await managedSchool(table, member, schoolId);
  return {
    title: name,
    found: (await loadStudents(table, await studentIdsOfSchool(table, schoolId))).filter(isPresent),
  };
}

export const noticeApi: Api<typeof noticeRoutes> = {
  async listNotices(ports, { caller, query }) {
    const [{ title, found }, period] = await Promise.all([familiesOf(ports, caller, query), periodOf(ports, query)]);
    const { year, season, plan, settings, today: day } = period;
    const levelled = (await withReadings(ports.table, found.sort(byName), period)).flatMap(({ student, ...read }) => {
      const score = screeningScore({ ...student, ...read }, plan, season, day);
      return score && score.risk !== "no-norm" ? { student, score, ...latestEnrolment(student) } : [];
    });
    const named = await namerOf(ports.table, {
      schoolIds: levelled.map(({ schoolId }) => schoolId),
      classIds: levelled.flatMap(({ classIds }) => classIds),
    });
    const noticeOf = async ({ student, score, schoolId, classIds }: (typeof levelled)[number]) => ({
      id: student.id,
      name: fullName(student),
      givenName: student.givenName,
      grade: score.grade,
      school: named(schoolId).name,
      classes: classIds.map(named),
      homeLanguage: settings.keepsDemographics ? student.homeLanguage : undefined,
      score,
      support: (await supportOf(ports.table, student)).filter(({ to }) => to >= day),
      sentOn: noticeSentOn(student, score),
      owed: isNoticeOwed(student, score),
    });
    return { title, year, season, notices: await pMap(levelled, noticeOf, AT_ONCE) };
  },

  async markNoticesSent(ports, { caller, query, body: { year, season, sentOn, students: told } }) {
    const [{ found }, day] = await Promise.all([familiesOf(ports, caller, query), today(ports)]);
    const listed = new Set(found.map(({ id }) => id));
    if (told.some(({ id }) => !listed.has(id))) throw notFound("student");
    await refuseMereLeader(
      ports.table,
      caller,
      found.filter(({ id }) => told.some((each) => each.id === id)),
    );
    if (sentOn && sentOn > day) throw new Refusal("invalid", "That day has not come yet.");
    const note = ({ id, risk }: (typeof told)[number]) =>
      changeScreening(ports, id, (student) => {
        const others = (student.notices ?? []).filter(
          (each) => each.year !== year || each.season !== season || each.risk !== risk,
        );
        return { ...student, notices: sentOn ? [...others, { year, season, risk, sentOn }] : others };
      });
    await pMap(told, note, AT_ONCE);
    return {};
  },
};

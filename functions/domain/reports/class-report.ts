import { type Season, seasonBefore } from "../../contract/calendar.ts";
import type { StudentState } from "../../contract/knowledge.ts";
import type { ClassReport, ClassRow } from "../../contract/reports.ts";
import { isExcused } from "../../contract/students.ts";
import type { Task } from "../../contract/tasks.ts";
import type { PassageRecord } from "../district/passage-record.ts";
import { isNoticeOwed } from "../district/screening-record.ts";
import { latestSeason, type Plan, seasonOn } from "../district/settings.ts";
import { byName, fullName, placementOn, type StudentRecord } from "../district/student.ts";
import { formsDue, stillDue } from "./benchmarks.ts";
import { moveCountsOf, movesIn, riskCountsOf, riskIn, totalOf } from "./counts.ts";
import { standardIn } from "./cuts.ts";
import { isEnglishPassage } from "./reading-measures.ts";
import { screeningScore } from "./screening.ts";
import { namedSkill, TAUGHT_SKILLS } from "./skills.ts";
import { suggestGroups } from "./suggest-groups.ts";
import { inWcpm, readingPercentile } from "./student-report.ts";
import type { ReportedReading } from "./student-year.ts";
import { yearProgress } from "./year-progress.ts";

const SPARKLINE_POINTS = 12;

export interface ClassMember {
  student: StudentRecord;
  /** Of the report's year. */
  readings: ReportedReading[];
  toConfirm?: ReportedReading[];
  state?: StudentState;
  unconfirmed?: { task: Task; passageId: string; recordedOn: string }[];
}

export interface View {
  plan: Plan;
  season: Season;
  today: string;
}

/** A window that another has followed is shown as it stood when it closed. */
export function classRow(
  { student, readings, toConfirm, state, unconfirmed = [] }: ClassMember,
  { plan, season, today }: View,
): ClassRow {
  const until = latestSeason(plan, today) === season ? `${plan.year + 1}-06-30` : plan.windows[season].to;
  const screening = screeningScore({ ...student, readings, toConfirm }, plan, season, today);
  const latest = readings.findLast((reading) => isEnglishPassage(reading) && reading.day <= until);
  const progress = yearProgress(student, readings, plan, until).filter(
    ({ measure, aim }) => aim ?? !measure.startsWith("passage-accuracy"),
  );
  const passages = (latest && progress.find(({ measure }) => measure === "passage")?.points) ?? [];
  return {
    id: student.id,
    name: fullName(student),
    familyName: student.familyName,
    number: student.number,
    grade: screening?.grade ?? placementOn(student, plan.windows[season].to).grade,
    flags: student.flags,
    screening,
    unconfirmed: unconfirmed.filter(({ recordedOn }) => seasonOn(plan, recordedOn) === season).map(({ task }) => task),
    latest: latest && {
      recordingId: latest.recordingId,
      day: latest.day,
      wcpm: latest.wcpm,
      accuracy: latest.accuracy,
      percentile: readingPercentile(student, latest, plan),
    },
    progress,
    recent: passages.slice(-SPARKLINE_POINTS).map(({ day, value }) => ({ day, wcpm: value })),
    trend: inWcpm(progress).trend,
    alert: progress.some(({ alert }) => alert),
    noticeOwed: isNoticeOwed(student, screening),
    skills: TAUGHT_SKILLS.map((skill) => {
      const { status = "not-enough-evidence", mastery = 0 } = state?.categories[skill] ?? {};
      return { status, mastery };
    }),
  };
}

/** While a window is open: each text that students have yet to read, and those of them who have read it before. */
function stillToRead(
  members: (ClassMember & { row: ClassRow })[],
  texts: PassageRecord[],
  view: View,
): ClassReport["due"] {
  const { plan, season, today } = view;
  if (today < plan.windows[season].from || today > plan.windows[season].to) return [];
  // Most of a district's hundreds of texts are for another grade or task, so each grade's are picked out once.
  const grades = new Set(members.map(({ row }) => row.grade));
  const dueIn = new Map([...grades].map((grade) => [grade, formsDue(texts, plan, { grade, season })]));
  const turns = members
    .filter(({ row }) => !row.flags.includes("exempt"))
    .flatMap((member) => {
      const awaiting = member.unconfirmed?.filter(({ recordedOn }) => seasonOn(plan, recordedOn) === season);
      const due = stillDue(dueIn.get(member.row.grade)!, member.row.screening, awaiting);
      return due.flatMap(({ forms }) => forms.map((form) => ({ ...member, form })));
    });
  const named = ({ row: { id, name } }: { row: ClassRow }) => ({ id, name });
  return [...Map.groupBy(turns, ({ form }) => form)].map(([{ id, title, task }, ofForm]) => ({
    passage: { id, name: title },
    task,
    students: ofForm.map(named),
    readBefore: ofForm.filter(({ readings }) => readings.some(({ passageId }) => passageId === id)).map(named),
  }));
}

export function classReport(
  unordered: ClassMember[],
  texts: PassageRecord[],
  view: View,
): Omit<ClassReport, "class" | "school" | "choices"> {
  const { plan, season } = view;
  const members = unordered
    .toSorted((a, b) => byName(a.student, b.student))
    .map((member) => ({ ...member, row: classRow(member, view) }));
  const before = seasonBefore(season);
  const counts = totalOf(
    members.map(({ student, readings, row }) => ({
      counts: {
        ...riskCountsOf(season, row.screening, isExcused(row)),
        ...moveCountsOf(before && screeningScore({ ...student, readings }, plan, before), row.screening),
      },
    })),
  );
  const students = members.map(({ row }) => row);
  return {
    year: plan.year,
    season,
    risk: riskIn(counts, season),
    moves: movesIn(counts, season),
    measuresDue: [...new Set(students.flatMap(({ grade }) => standardIn(plan, grade, season).due))],
    due: stillToRead(members, texts, view),
    skills: TAUGHT_SKILLS.map(namedSkill),
    students,
    groups: suggestGroups(students),
  };
}

import { Season, seasonBefore } from "../../contract/calendar.ts";
import type { ScreeningScore } from "../../contract/screening.ts";
import { isExcused } from "../../contract/students.ts";
import { isAtSchool } from "../district/group.ts";
import { isNoticeOwed } from "../district/screening-record.ts";
import type { Plan } from "../district/settings.ts";
import { hasLeft, placementOn } from "../district/student.ts";
import { addTo, type Counts, GROWTH_SPANS, moveCountsOf, riskCountsOf } from "./counts.ts";
import { normBand } from "./norms.ts";
import type { StudentYear } from "./student-year.ts";
import type { ScreenedStudent } from "./window-result.ts";

/** The students of one grade: all of them, or those who have one flag. */
export interface GradeCounts {
  grade: number;
  flag?: string;
  counts: Counts;
}

function growthCounts(earlier: ScreeningScore, later: ScreeningScore): Counts {
  if (earlier.wcpm === undefined || later.wcpm === undefined) return {};
  const span = `${earlier.season}-${later.season}` as const;
  const [from, to] = [earlier, later].map((score) => normBand(score.grade, score.season));
  return {
    [`${span}:students`]: 1,
    [`${span}:fromWcpm`]: earlier.wcpm,
    [`${span}:toWcpm`]: later.wcpm,
    ...(from && to && { [`${span}:normed`]: 1, [`${span}:typicalGain`]: to.p50 - from.p50 }),
  };
}

function skillCounts({ known, notYetKnown }: NonNullable<StudentYear["skills"]>): Counts {
  return Object.fromEntries([
    ...[...known, ...notYetKnown].map((skill) => [`${skill}:assessed`, 1]),
    ...notYetKnown.map((skill) => [`${skill}:inNeed`, 1]),
  ]);
}

/** What a student adds to their school in one window. Growth and moves belong to the place of the later window. */
export function windowShare({ student, results }: ScreenedStudent, season: Season) {
  const result = results[season];
  if (result?.schoolId !== student.schoolId) return undefined;
  const { grade, classIds, score } = result;
  const before = seasonBefore(season);
  const counts = riskCountsOf(season, score, isExcused(student));
  addTo(counts, moveCountsOf(before && results[before]?.score, score));
  for (const { from, to } of GROWTH_SPANS) {
    const earlier = results[from]?.score;
    if (to === season && earlier && score) addTo(counts, growthCounts(earlier, score));
  }
  return { grade, classIds, counts };
}

export function countSchool(students: ScreenedStudent[], plan: Plan): GradeCounts[] {
  const groups = new Map<string, GradeCounts>();
  for (const screened of students) {
    const { student } = screened;
    const shares: GradeCounts[] = Season.options.flatMap((season) => windowShare(screened, season) ?? []);
    // The school that has the child now owes the notice, wherever they were screened.
    for (const season of isAtSchool(student, student.schoolId) ? Season.options : []) {
      const { grade = 0, score } = screened.results[season] ?? {};
      if (isNoticeOwed(student, score)) shares.push({ grade, counts: { [`${season}:noticesOwed`]: 1 } });
    }
    if (student.skills && !hasLeft(student)) {
      shares.push({ grade: placementOn(student, plan.windows.spring.to).grade, counts: skillCounts(student.skills) });
    }
    for (const { grade, counts } of shares) {
      for (const flag of [undefined, ...student.flags]) {
        const key = `${grade} ${flag ?? ""}`;
        const group = groups.get(key) ?? { grade, flag, counts: {} };
        groups.set(key, group);
        addTo(group.counts, counts);
      }
    }
  }
  return [...groups.values()];
}

import { z } from "zod";

/** A day in the district's time zone: 2027-01-31. */
export const Day = z.iso.date();

/** The calendar year in which a school year starts: 2026 is 2026-27. A school year runs from July 1 to June 30. */
export const SchoolYear = z.int().min(1990).max(2100);
/** The same, as a query string carries it. */
export const SchoolYearText = z.coerce.number<number>().pipe(SchoolYear);

export const Season = z.enum(["fall", "winter", "spring"]);
export type Season = z.infer<typeof Season>;

export const seasonBefore = (season: Season) => Season.options[Season.options.indexOf(season) - 1];

/** 0 is kindergarten and -1 is pre-kindergarten. */
export const LOWEST_GRADE = -1;
export const HIGHEST_GRADE = 12;
export const ALL_GRADES = Array.from({ length: HIGHEST_GRADE - LOWEST_GRADE + 1 }, (_, index) => LOWEST_GRADE + index);
export const Grade = z.int().min(LOWEST_GRADE).max(HIGHEST_GRADE);
export const GradeText = z.coerce.number<number>().pipe(Grade);

/** School years change on July 1. */
export function schoolYearOf(day: string): number {
  return Number(day.slice(0, 4)) - (day.slice(5) < "07-01" ? 1 : 0);
}

export function schoolYearLabel(year: number): string {
  return `${year}-${String(year + 1).slice(2)}`;
}

import { schoolYearLabel, type Season } from "../../contract/calendar.ts";
import { definitionOf } from "../../contract/measures.ts";
import type { Csv } from "../../contract/route.ts";
import { gradeLabel } from "../district/grades.ts";
import type { SchoolRecord } from "../district/school.ts";
import { noticeSentOn } from "../district/screening-record.ts";
import type { Plan } from "../district/settings.ts";
import type { StudentRecord } from "../district/student.ts";
import { standardIn } from "./cuts.ts";
import { percentileCell, yesOrNo } from "./student-tables.ts";
import type { WindowResult } from "./window-result.ts";

// oxfmt-ignore
const HEADER = [
  "State student ID", "Student number", "School ID", "School", "Last name", "First name", "Grade", "School year", "Window",
  "Measure", "Date", "Form", "Score", "Percentile", "Measure level", "Counted in level", "Cuts from",
  "Risk level", "Provisional", "Exempt", "Exemption reason", "Notice sent",
];
const DEMOGRAPHICS = ["Home language", "Gender", "Race", "Ethnicity", "Economic status", "English learner", "IEP"];

export const stateHeader = (keepsDemographics: boolean) => (keepsDemographics ? [...HEADER, ...DEMOGRAPHICS] : HEADER);

export interface StateContext {
  school: SchoolRecord;
  plan: Plan;
  keepsDemographics: boolean;
  titleOf: (passageId: string) => string;
}

const levelCell = (risk: string) => (risk === "no-norm" ? "no level" : risk);

/** One row for each measure that the student has in the window, and an empty one for each that was due besides. */
export function stateRows(
  student: StudentRecord,
  season: Season,
  { grade, score }: WindowResult,
  { school, plan, keepsDemographics, titleOf }: StateContext,
): Csv["rows"] {
  const { stateId, number, familyName, givenName, flags, homeLanguage, demographics: about } = student;
  const scored = score?.measures ?? [];
  const { due } = standardIn(plan, grade, season);
  const isExempt = flags.includes("exempt") && !score;
  const who = [stateId, number, school.number ?? school.sourcedId, school.name, familyName, givenName];
  const when = [gradeLabel(grade), schoolYearLabel(plan.year), season];
  const result = [
    score ? levelCell(score.risk) : "not screened",
    score && yesOrNo(score.provisional),
    yesOrNo(isExempt),
    isExempt ? student.exemptReason : undefined,
    score && noticeSentOn(student, score),
  ];
  const groups = ["english-learner", "iep"].map((flag) => yesOrNo(flags.includes(flag)));
  const more = keepsDemographics
    ? [homeLanguage, about?.gender, about?.race, about?.ethnicity, about?.economicStatus, ...groups]
    : [];

  const measures = [
    ...scored.map(({ name, day, passageIds, value, percentile, risk, counted, cuts }) => [
      name,
      day,
      passageIds.map(titleOf).join("; "),
      value,
      percentile === "no-norm" ? undefined : percentileCell(percentile),
      levelCell(risk),
      yesOrNo(counted),
      cuts?.origin,
    ]),
    ...due
      .filter((id) => !scored.some(({ measure }) => measure === id))
      .map((id) => [definitionOf(id, plan.ownMeasures).name, ...Array<undefined>(7).fill(undefined)]),
  ];
  return measures.map((cells) => [...who, ...when, ...cells, ...result, ...more]);
}

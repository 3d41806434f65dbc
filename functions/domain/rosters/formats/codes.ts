import { ALL_GRADES } from "../../../contract/calendar.ts";
import { isMissing, parseYesNo } from "../../cells/number-cell.ts";
import { gradeLabel, parseGrade } from "../../district/grades.ts";
import { plainName } from "../../district/ids.ts";
import { type Codes, optionsOf } from "../mapping/shape.ts";
import { listIn } from "./roster.ts";

const ENROLLED = /^(a|act|active|enrolled|current|currently enrolled|re ?enrolled|transferred in)$/;
const GONE =
  /^(i|w|wd|tobedeleted|inactive|withdrawn?|withdrew|left|exited|graduated|transferred( out)?|deleted|dropped|not enrolled|unenrolled|not active|no show)$/;
const POWERSCHOOL_STATUSES: Record<string, string> = { 0: "enrolled", 2: "left", 3: "left" };

/** Whether 1 or "yes" means enrolled depends on the column: PowerSchool's 0 is enrolled, and Active's 0 is not. */
function statusOf(value: string, { name, values }: Parameters<Codes["guess"]>[1]): string | undefined {
  if (isMissing(value)) return "";
  if (ENROLLED.test(plainName(value))) return "enrolled";
  if (GONE.test(plainName(value))) return "left";
  if (/enroll.?status/i.test(name) && !values.includes("1") && /^\d$/.test(value)) return POWERSCHOOL_STATUSES[value];
  const isYes = name === "" ? undefined : parseYesNo(value);
  const isCode = /^\d/.test(value) && /status/i.test(name) && !(isYes && values.length === 1);
  if (isYes === undefined || isCode) return undefined;
  return isYes === /inactive|withdrawn/i.test(name) ? "left" : "enrolled";
}

export const STATUS: Codes = {
  options: optionsOf([
    ["enrolled", "Enrolled"],
    ["left", "Has left"],
    ["", "Says nothing"],
  ]),
  guess: statusOf,
  otherwise: "Its rows are left out.",
};

/** OneRoster's enabledUser. Some districts turn off the accounts of leavers, and some those of the youngest. */
export const ACCOUNT: Codes = {
  options: optionsOf([
    ["", "Enabled"],
    ["off", "Still enrolled"],
    ["left", "Has left"],
  ]),
  guess: (value) => (isMissing(value) || parseYesNo(value) ? "" : undefined),
  otherwise: "Its students' rows are left out, and its teachers have no classes.",
};

export const GRADE_OPTIONS = optionsOf(ALL_GRADES.map((grade) => [String(grade), gradeLabel(grade)]));

export const GRADE: Codes = {
  options: [
    ...GRADE_OPTIONS,
    ...optionsOf([
      ["", "Says nothing"],
      ["other", "Not PK to 12: leave the row out"],
    ]),
  ],
  guess(value) {
    if (isMissing(value)) return "";
    // The rest of the grade levels of the Common Education Data Standards.
    if (/^(it|13|ps\d?|ug|ungraded|ae|other)$/.test(value)) return "other";
    return (parseGrade(value) ?? parseGrade(listIn(value)[0] ?? ""))?.toString();
  },
  otherwise: "A known student keeps their grade, and a new one is left out.",
};

/** `empty` is what an empty cell means. "Yes" in a column of another name may mean the opposite, as under "Consent". */
export function flagCodes(yes: RegExp, no: RegExp, empty: "no" | "", otherwise = "The flag stays as it is."): Codes {
  return {
    options: optionsOf([
      ["yes", "Set the flag"],
      ["no", "Clear the flag"],
      ["", "Change nothing"],
    ]),
    guess(value, { name }) {
      if (name === "") return undefined;
      if (isMissing(value)) return empty;
      const words = plainName(value);
      if (parseYesNo(value) ?? yes.test(words)) return "yes";
      return parseYesNo(value) === false || no.test(words) ? "no" : undefined;
    },
    otherwise,
  };
}

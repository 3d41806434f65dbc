import { HIGHEST_GRADE, LOWEST_GRADE } from "../../contract/calendar.ts";

const NAMED_GRADES: [RegExp, number][] = [
  [/^(pk|pre-?\s?k|pre-?\s?kindergarten|tk|transitional\s?kindergarten|pr|preschool)\d?$|^([kp][34]|[34]k)$/, -1],
  [/^(0?k|k[gnfhap5]|5k|kdg|kinder|kindergarten)$/, 0],
];
// oxfmt-ignore
const ORDINALS = [
  "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth", "eleventh", "twelfth",
];

/** Reads "03", "3rd", "Grade 3", "third", "KG" and the like. */
export function parseGrade(text: string): number | undefined {
  // "02 - Second Grade" is one grade, and "2 - 3" is none.
  const [code, name] = text.split(/ [-–] /);
  if (name !== undefined) return parseGrade(code!) === parseGrade(name) ? parseGrade(name) : undefined;
  const bare = text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\b(grade|gr)\b\.?|^gr?(?=\d)/g, "")
    .trim();
  const named = NAMED_GRADES.find(([pattern]) => pattern.test(bare));
  if (named) return named[1];
  if (ORDINALS.includes(bare)) return ORDINALS.indexOf(bare) + 1;
  const grade = Number(/^(-?\d{1,3})(?:[.,]0+|st|nd|rd|th)?$/.exec(bare)?.[1]);
  return grade >= LOWEST_GRADE && grade <= HIGHEST_GRADE ? grade : undefined;
}

export function gradeLabel(grade: number): string {
  return ["PK", "K"][grade + 1] ?? String(grade);
}

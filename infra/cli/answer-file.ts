import { readFile } from "node:fs/promises";
import { readTable } from "../../functions/adapters/table-file.ts";
import { Refusal } from "../../functions/contract/route.ts";
import { isMissing, parseNumber, parseYesNo } from "../../functions/domain/cells/number-cell.ts";
import { emptyLog, Numbering } from "../../functions/domain/tracing/answers.ts";
import { NO_EVIDENCE } from "../../functions/domain/tracing/mastery.ts";

const COLUMNS = {
  student: ["student id", "user", "user id"],
  skill: ["skill id", "skill name"],
  correct: ["is correct"],
};

/**
 * Reads a log of answers, whose students' rows may be interleaved. `places` gives each of the file's rows its place
 * in `log`. With `allowUnanswered`, a row without an outcome is kept as no evidence.
 */
export async function readAnswers(path: string, skills: Numbering, allowUnanswered = false) {
  const required = ["student", "skill", "correct"] as const;
  const { header, rows } = await readTable(await readFile(path), {
    name: path,
    columns: COLUMNS,
    required: [...required],
  });
  const refuse = (row: number, problem: string) => new Refusal("invalid", `${path}, row ${row}: ${problem}`);

  const students = new Numbering();
  const answers = rows.map(({ number, values: { student, skill, correct } }) => {
    if (student === "" || skill === "") throw refuse(number, `the ${student === "" ? "student" : "skill"} is missing.`);
    // In a roster an x is a tick. Beside an answer it is as likely a cross.
    const isCorrect = /x/i.test(correct.normalize("NFKC"))
      ? undefined
      : (parseYesNo(correct) ?? parseYesNo(String(parseNumber(correct))));
    if (isCorrect === undefined && !(allowUnanswered && isMissing(correct))) {
      throw refuse(number, `correct is ${correct === "" ? "empty" : `"${correct}"`}, and must be 1 or 0.`);
    }
    return {
      student: students.numberOf(student.normalize()),
      skill: skills.numberOf(skill.normalize()),
      credit: isCorrect === undefined ? NO_EVIDENCE : Number(isCorrect),
      place: 0,
    };
  });

  const log = emptyLog(answers.length);
  answers
    .toSorted((a, b) => a.student - b.student)
    .forEach((answer, place) => {
      answer.place = place;
      log.student[place] = answer.student;
      log.skill[place] = answer.skill;
      log.credit[place] = answer.credit;
    });
  return { header, rows, log, places: answers.map(({ place }) => place) };
}

import { isDeepStrictEqual } from "node:util";
import type { AgreementFigures } from "../../contract/agreement.ts";
import { schoolYearOf } from "../../contract/calendar.ts";
import type { CheckReport, TaskCheck } from "../../contract/check.ts";
import type { Settings } from "../../contract/settings.ts";
import { Task, TASKS } from "../../contract/tasks.ts";
import { agreementFigures, type Opinion, type Pair } from "../../domain/agreement/figures.ts";
import { groupAgreements, standingOf } from "../../domain/agreement/findings.ts";
import { groupsOf, groupsOfFlags } from "../../domain/agreement/groups.ts";
import { planFor } from "../../domain/district/settings.ts";
import { placementOn } from "../../domain/district/student.ts";
import { readingLevel } from "../../domain/reports/screening.ts";
import { sum } from "../../maths/numbers.ts";
import type { Ports } from "../../ports/ports.ts";
import { REMOVE, type Table } from "../../ports/table.ts";
import { notFound } from "../district/access.ts";
import { loadSettings } from "../district/settings.ts";
import { type CheckResult, checkResults, isTrusted } from "../models/trust.ts";
import { type Check, checks, type ScorersMarks } from "../recordings/checked-readings.ts";
import { isOfModelsInUse, latestCheck, lessWhatCannotBeHeard, owedMarkings, type Sampled, sampleOf } from "./sample.ts";

const MOST_DISAGREEMENTS = 300;

type Scorer = (reading: Sampled) => ScorersMarks | undefined;
const FIRST: Scorer = ({ blind }) => blind[0];
const EARMARK: Scorer = ({ earmark }) => earmark;

/** The readings that both scorers marked. */
function pairsOf(sample: Sampled[], settings: Settings, person: Scorer, other: Scorer): Pair[] {
  const plans = new Map<number, ReturnType<typeof planFor>>();
  return sample.flatMap((reading) => {
    const { student, recordedOn: day, task } = reading;
    const year = schoolYearOf(day);
    if (!plans.has(year)) plans.set(year, planFor(settings, year));
    const opinionOf = ({ marks, sounds = marks, tally }: ScorersMarks): Opinion => {
      const level = readingLevel(plans.get(year)!, placementOn(student, day).grade, { ...tally, day, task });
      const [field = "wcpm"] = Object.values(TASKS[task].measures);
      return { marks: sounds, score: tally[field], level: level === "no-norm" ? undefined : level };
    };
    const [one, two] = [person(reading), other(reading)];
    if (!one || !two) return [];
    const [first, second] = [opinionOf(one), opinionOf(two)];
    // Where two people stop the clock is in their scores, and is no disagreement about a word.
    if ("staffId" in two)
      first.marks = first.marks.replaceAll(/./g, (mark, at: number) => (second.marks[at] === "-" ? "?" : mark));
    return { student: student.id, groups: groupsOf(student, day), person: first, other: second };
  });
}

function taskCheck(task: Task, sample: Sampled[], settings: Settings): Omit<TaskCheck, "isTrusted"> {
  const pairs = pairsOf(sample, settings, FIRST, EARMARK);
  const earmark = agreementFigures(pairs);
  return {
    task,
    drawn: sample.filter(({ wanted }) => wanted > 0).length,
    owed: sum(sample.map(owedMarkings)),
    ...standingOf(earmark),
    earmark,
    people: agreementFigures(pairsOf(sample, settings, FIRST, ({ blind }) => blind[1])),
    live: agreementFigures(pairsOf(sample, settings, ({ live }) => live, EARMARK)),
    groups: groupAgreements(pairs, groupsOfFlags(["english-learner", ...settings.groups])),
    scores: pairs.flatMap(({ person, other }) =>
      person.score === undefined || other.score === undefined ? [] : { person: person.score, earmark: other.score },
    ),
    disagreements: sample
      .filter((reading) => owedMarkings(reading) === 0)
      .flatMap(({ recordingId, blind, live }) =>
        (blind[0] ?? live)!.disagreements.map((each) => ({ ...each, recordingId })),
      )
      .slice(0, MOST_DISAGREEMENTS),
  };
}

/** What a check that found these figures leaves of a task's result. Until it can tell, an earlier check's stands. */
function resultAfter(before: CheckResult | undefined, check: Check, task: Task, figures: AgreementFigures) {
  const { standing } = standingOf(figures);
  if (standing === "too-few") return before?.checkId === check.checkId ? undefined : before;
  const passed = standing === "passed";
  const trusted = passed && before?.trusted && before.manifest === check.manifest && before.verdict === check.verdict;
  const [detected, falseAlarms] = [figures.detected!.value, figures.falseAlarms!.value];
  return { ...check, task, passed, detected, falseAlarms, ...(trusted && { trusted }) };
}

/** Keeps what the check now says of a task where scoring and the reports look for it. */
export async function saveResult(table: Table, check: Check, task: Task): Promise<void> {
  await table.update(checkResults, { task }, async (before) => {
    const [sample, settings] = await Promise.all([sampleOf(table, check, task), loadSettings(table)]);
    return resultAfter(before, check, task, agreementFigures(pairsOf(sample, settings, FIRST, EARMARK))) ?? REMOVE;
  });
}

/** For the night, which may not touch the audio that a report looks for. */
export async function saveResults(table: Table): Promise<void> {
  const check = await latestCheck(table);
  if (check) for (const task of Task.options) await saveResult(table, check, task);
}

/** Readings leave a check when they are excluded, moved or erased, so the latest one's results are brought up to date. */
export async function checkReport({ table, objects }: Ports, checkId?: string): Promise<CheckReport> {
  const all = await table.all(checks, {}, { descending: true });
  const check = checkId === undefined ? all[0] : all.find((each) => each.checkId === checkId);
  if (!check && checkId !== undefined) throw notFound("check");
  if (!check) return { checkIds: [] };
  const [sample, settings, results, isInUse] = await Promise.all([
    sampleOf(table, check).then((drawn) => lessWhatCannotBeHeard(objects, drawn)),
    loadSettings(table),
    table.all(checkResults, {}),
    isOfModelsInUse(table, check),
  ]);
  const isLatest = check === all[0];
  const tasks: TaskCheck[] = [];
  for (const task of Task.options) {
    const own = sample.filter((each) => each.task === task);
    const found = taskCheck(task, own, settings);
    const saved = results.find((each) => each.task === task);
    if (isLatest && !isDeepStrictEqual(saved, resultAfter(saved, check, task, found.earmark)))
      await saveResult(table, check, task);
    if (own.length > 0) tasks.push({ ...found, isTrusted: await isTrusted(table, task) });
  }
  return {
    checkIds: all.map((each) => each.checkId),
    check: { checkId: check.checkId, simulated: check.simulated ?? false, isCurrent: isInUse && isLatest, tasks },
  };
}

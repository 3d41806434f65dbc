import { schoolYearOf } from "../../contract/calendar.ts";
import { TASKS } from "../../contract/tasks.ts";
import { daysBetween } from "../../domain/district/calendar.ts";
import { planFor, seasonOn } from "../../domain/district/settings.ts";
import {
  fitPassageDifficulty,
  LEAST_STUDENTS,
  type PassageDifficulty,
  type WindowReadings,
} from "../../domain/nightly/passage-difficulty.ts";
import { sum } from "../../maths/numbers.ts";
import { loadSettings } from "../district/settings.ts";
import { type Reading, readingsOf } from "../recordings/readings.ts";
import type { NightlyModel } from "./nightly-model.ts";
import { sampleOfStudents } from "./sample.ts";

const MOST_READINGS = 200_000;

/** A cut-off or discontinued reading's WCPM is no measure of its passage. */
const isComparable = ({ task, provisional, discontinued }: Reading) =>
  "passage" in TASKS[task].measures && !provisional && !discontinued;

export const passageDifficultyNightly: NightlyModel<WindowReadings[], PassageDifficulty> = {
  metric: "variance of a student's adjusted WCPM within a window",
  minimumSample: `${LEAST_STUDENTS} students who read two passages in one window`,
  async load({ table }) {
    const settings = await loadSettings(table);
    const windowOf = ({ recordedOn }: Reading) => {
      const plan = planFor(settings, schoolYearOf(recordedOn));
      const season = seasonOn(plan, recordedOn);
      return season && plan.windows[season].from;
    };
    async function windowsOf(studentId: string): Promise<WindowReadings[]> {
      const byWindow = Map.groupBy((await readingsOf(table, studentId)).filter(isComparable), windowOf);
      return [...byWindow].flatMap(([from, own]) => {
        if (from === undefined) return [];
        const readings = own.map(({ passageId, passageVersion, wcpm, recordedOn }) => ({
          passageId,
          passageVersion,
          wcpm,
          week: daysBetween(from, recordedOn) / 7,
        }));
        return { studentId, readings };
      });
    }
    const sizeOf = (windows: WindowReadings[]) => sum(windows.map(({ readings }) => readings.length));
    return (await sampleOfStudents(table, windowsOf, { most: MOST_READINGS, sizeOf })).flat();
  },
  fit: fitPassageDifficulty,
};

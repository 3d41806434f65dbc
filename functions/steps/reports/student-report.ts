import type { Rating } from "../../contract/score.ts";
import type { FamilyReport, StudentReport } from "../../contract/student-report.ts";
import type { StudentRecord } from "../../domain/district/student.ts";
import { adjustedWcpm } from "../../domain/nightly/passage-difficulty.ts";
import { rounded } from "../../maths/numbers.ts";
import { familyReport } from "../../domain/reports/family-report.ts";
import { isEnglishPassage } from "../../domain/reports/reading-measures.ts";
import { studentReport } from "../../domain/reports/student-report.ts";
import type { Ports } from "../../ports/ports.ts";
import { currentRating } from "../models/current-rating.ts";
import { settingsToday } from "../district/settings.ts";
import { studentView } from "../district/student-views.ts";
import { supportOf } from "../district/support.ts";
import { livePassageDifficulty } from "../models/live-models.ts";
import { ratingFeatures, type Reading, readingsOf, unpackFeatures } from "../recordings/readings.ts";
import { studentStates } from "../tracing/student-state.ts";
import { readingsWithPassages, reported } from "../recordings/reported-readings.ts";

export async function loadStudentReport(ports: Ports, student: StudentRecord): Promise<StudentReport> {
  const [{ settings, today }, { counting, toConfirm }, difficulty, support] = await Promise.all([
    settingsToday(ports),
    readingsWithPassages(ports.table, student.id),
    livePassageDifficulty(ports),
    supportOf(ports.table, student),
  ]);
  const readings = counting.map(({ reading, passage }) => ({
    ...reported({ reading, passage }),
    passageTitle: passage?.title ?? "",
    adjustedWcpm: difficulty && isEnglishPassage(reading) ? rounded(adjustedWcpm(difficulty, reading), 1) : undefined,
  }));
  return {
    student: await studentView(ports.table, student, today),
    ...studentReport(student, { readings, toConfirm, support }, settings, today),
  };
}

async function latestRating(ports: Ports, readings: Reading[]): Promise<Rating | undefined> {
  const latest = readings.findLast(isEnglishPassage);
  const features = latest?.rating && (await ports.table.get(ratingFeatures, latest));
  return (
    features && latest.rating && currentRating(ports, latest.rating, unpackFeatures(features.base64), features.manifest)
  );
}

export async function loadFamilyReport(ports: Ports, student: StudentRecord): Promise<FamilyReport> {
  const [report, { settings, today }, state, readings] = await Promise.all([
    loadStudentReport(ports, student),
    settingsToday(ports),
    ports.table.get(studentStates, { studentId: student.id }),
    readingsOf(ports.table, student.id),
  ]);
  const rating = await latestRating(ports, readings);
  return {
    ...familyReport(report, { state, rating, today }),
    district: settings.districtName,
    simulated: settings.simulated,
  };
}

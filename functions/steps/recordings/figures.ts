import { schoolYearOf } from "../../contract/calendar.ts";
import type { RecordingSummary } from "../../contract/recordings.ts";
import { planFor } from "../../domain/district/settings.ts";
import { statusOf } from "../../domain/recordings/recording.ts";
import { decidingReadings } from "../../domain/reports/screening.ts";
import type { Ports } from "../../ports/ports.ts";
import type { Table } from "../../ports/table.ts";
import { loadSettings } from "../district/settings.ts";
import { readingsWithPassages, reported } from "./reported-readings.ts";
import type { Figures } from "./listing.ts";
import { doubtfulWords, isUnconfirmed, type Outcome } from "./outcome.ts";
import { readingOf } from "./publish-reading.ts";

/** A risk level comes from a median, so the student's other readings have a say in whether this one matters. */
async function couldChangeRisk(table: Table, outcome: Outcome): Promise<boolean> {
  const [{ student, passage }, reading] = [outcome, readingOf(outcome)];
  if (!student || !reading) return false;
  const [settings, stored] = await Promise.all([loadSettings(table), readingsWithPassages(table, student.id)]);
  const own = reported({ reading, passage });
  const others = stored.counting.map(reported).filter(({ recordingId }) => recordingId !== own.recordingId);
  const plan = planFor(settings, schoolYearOf(own.day));
  return decidingReadings({ ...student, readings: [...others, own] }, plan).includes(own);
}

async function reviewReason(table: Table, outcome: Outcome): Promise<RecordingSummary["review"]> {
  const { recording, tally } = outcome;
  if (recording.edits.excluded) return undefined;
  if (statusOf(recording).status === "unscorable") return recording.edits.reviewed ? undefined : "unscorable";
  if (!tally || !readingOf(outcome)) return undefined;
  if (isUnconfirmed(outcome)) return "unconfirmed";
  if (!tally.provisional && doubtfulWords(outcome) === 0) return undefined;
  if (await couldChangeRisk(table, outcome)) return "risk-level";
  return tally.provisional ? "cut-off" : "doubtful-words";
}

/** What lists show of a recording. */
export async function figuresOf({ table }: Ports, outcome: Outcome): Promise<Figures> {
  const { passage, tally } = outcome;
  return {
    passageTitle: passage?.title,
    task: passage?.task,
    wcpm: tally?.wcpm,
    accuracy: tally?.accuracy,
    soundsPerMinute: tally?.soundsPerMinute,
    secondsTaken: tally?.secondsTaken,
    provisional: tally?.provisional,
    provisionalCause: tally?.provisional ? (tally.provisionalCause ?? "cut-off") : undefined,
    unconfirmed: isUnconfirmed(outcome) || undefined,
    doubtfulWords: doubtfulWords(outcome),
    review: await reviewReason(table, outcome),
  };
}

import type { RecordingStatus, RecordingSummary } from "../../../functions/contract/recordings.ts";
import type { KnowledgeStatus } from "../../../functions/contract/knowledge.ts";
import type { ProvisionalCause } from "../../../functions/contract/score.ts";
import type { Labelled } from "./labels.ts";

export const STATUSES: Record<RecordingStatus, Labelled> = {
  uploading: { label: "Not fully uploaded", tone: "neutral" },
  waiting: { label: "In the tray", tone: "warn" },
  scoring: { label: "Being scored", tone: "note" },
  scored: { label: "Scored", tone: "good" },
  unscorable: { label: "No score", tone: "bad" },
  failed: { label: "Failed", tone: "bad" },
};

export function standingOf({ status, excluded, unconfirmed, provisional }: RecordingSummary): Labelled {
  if (excluded) return { label: "Excluded", tone: "neutral" };
  if (status !== "scored") return STATUSES[status];
  return unconfirmed ? REVIEW_REASONS.unconfirmed : provisional ? REVIEW_REASONS["cut-off"] : STATUSES.scored;
}

export const PROVISIONAL_CAUSES: Record<ProvisionalCause, string> = {
  "cut-off": "The recording stopped early",
  "dead-microphone": "The microphone died",
  "silent-end": "The microphone may have died",
  dropout: "Parts were not recorded",
  "late-start": "The start was not recorded",
  "other-voice": "Another voice may be reading",
  "other-text": "It may be another text",
  unclear: "Part could not be made out",
};

export const trayAction = ({ studentId, recordedOn }: RecordingSummary) =>
  !studentId ? "Say who read it" : recordedOn ? "Choose the passage" : "Give the date";

export const REVIEW_REASONS: Record<NonNullable<RecordingSummary["review"]>, Labelled> = {
  "risk-level": { label: "Could change risk level", tone: "bad" },
  unscorable: { label: "No score", tone: "warn" },
  unconfirmed: { label: "To confirm", tone: "warn" },
  "cut-off": { label: "Provisional", tone: "warn" },
  "doubtful-words": { label: "Doubtful words", tone: "neutral" },
};

export const KNOWLEDGE: Record<KnowledgeStatus, Labelled> = {
  "not-yet-known": { label: "Not yet known", tone: "bad" },
  known: { label: "Known", tone: "good" },
  "not-enough-evidence": { label: "Not enough evidence", tone: "neutral" },
};

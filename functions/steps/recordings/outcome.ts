import type { Score, Scored, Tally } from "../../contract/score.ts";
import { TASKS } from "../../contract/tasks.ts";
import { marksOf } from "../../domain/agreement/marks.ts";
import type { PassageRecord } from "../../domain/district/passage-record.ts";
import type { StudentRecord } from "../../domain/district/student.ts";
import { countedParts } from "../../engine/marks/parts.ts";
import { corrected, isCheckedByPerson, tallyByEar } from "../../domain/recordings/corrections.ts";
import { type Recording, standingScoring } from "../../domain/recordings/recording.ts";
import type { Ports } from "../../ports/ports.ts";
import { loadPassage } from "../district/passages.ts";
import { students } from "../district/records.ts";
import { withDistrictVerdict } from "../models/district-verdict.ts";
import { type StoredScore, storedScores } from "./files.ts";

/** What a recording comes to, with people's corrections. */
export interface Outcome {
  recording: Recording;
  student?: StudentRecord;
  passage?: PassageRecord;
  /** Earmark's own score, under the district's live verdict. */
  own?: StoredScore & { verdict?: string };
  /** A person's own marking, as they first made it. */
  byHand?: Scored;
  /** The marks to which corrections apply: a person's own marking, or else Earmark's. */
  uncorrected?: Scored;
  /** The marks that stand, or why there are none. A count by ear leaves none standing. */
  score?: Score;
  /** The figures that stand, whether from the marks or from a count by ear. */
  tally?: Tally;
}

async function ownScore(ports: Ports, recording: Recording): Promise<Outcome["own"]> {
  const scoring = standingScoring(recording);
  if (!scoring) return undefined;
  const stored = await storedScores.get(ports.objects, `${recording.recordingId}/${scoring.basis}`);
  return stored && withDistrictVerdict(ports, stored);
}

export async function outcomeOf(ports: Ports, recording: Recording): Promise<Outcome> {
  const { edits } = recording;
  const [student, passage, own, marked] = await Promise.all([
    edits.studentId === undefined ? undefined : ports.table.get(students, { id: edits.studentId }),
    edits.passageId === undefined ? undefined : loadPassage(ports.table, edits.passageId, edits.passageVersion),
    ownScore(ports, recording),
    edits.byHand && storedScores.get(ports.objects, `${recording.recordingId}/${edits.byHand.basis}`),
  ]);
  const scoredOf = (stored?: StoredScore) => (stored?.score.status === "scored" ? stored.score : undefined);
  const base = edits.byHand ? marked : own;
  const uncorrected = scoredOf(base);
  const scored =
    base && uncorrected && !edits.byEar ? corrected(uncorrected, edits, base.settings, passage?.language) : undefined;
  const tally = edits.byEar && passage ? tallyByEar(edits.byEar, passage) : scored;
  const score = scored ?? standingScoring(recording)?.unscorable;
  return { recording, student, passage, own, byHand: scoredOf(marked), uncorrected, score, tally };
}

export function doubtfulWords({ score }: Outcome): number {
  return score?.status === "scored" ? countedParts(score.words).filter(({ doubtful }) => doubtful).length : 0;
}

export function marksIn({ score }: StoredScore): string | undefined {
  return score.status === "scored" ? marksOf(countedParts(score.words)) : undefined;
}

/** Its marks are Earmark's suggestions, and no person has confirmed them. */
export function isUnconfirmed({ recording, own, score }: Outcome): boolean {
  if (score?.status !== "scored" || isCheckedByPerson(recording.edits)) return false;
  if (recording.isUnwatched && score.provisional) return true;
  const isTrusted = own?.trusted && (own.trustedMarks ?? marksIn(own)) === marksIn(own);
  return TASKS[score.task].marksAreSuggestions && !isTrusted;
}

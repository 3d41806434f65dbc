import type { ComponentChildren } from "preact";
import { headlineOf, type RecordingDetail } from "../../../functions/contract/recordings.ts";
import { PROVISIONAL_REASONS, type Scored } from "../../../functions/contract/score.ts";
import { type Task, TASKS } from "../../../functions/contract/tasks.ts";
import { Badge, Card, Figure, Notice } from "../components/panels.tsx";
import { linkTo } from "../shell/links.ts";
import { BANDS } from "../wording/marks.ts";
import { accuracyPercent, count, percent, whole } from "../wording/numbers.ts";

export function SyntheticNotice({ action }: { action?: ComponentChildren }) {
  return (
    <Notice action={action}>
      <strong>Synthetic sample.</strong> A computer voice read this, with mistakes put in on purpose. No child was
      recorded.
    </Notice>
  );
}

function rateNote({
  wcpmRange: [least, most],
  provisional,
  discontinued,
  soundsPerMinute,
}: Scored): string | undefined {
  if (discontinued) return "Discontinued: nothing in the first line was right";
  if (provisional) return "Provisional";
  const isFirm = whole(least) === whole(most) || soundsPerMinute !== undefined;
  return isFirm ? undefined : `${whole(least)} to ${whole(most)}, depending on the doubtful words`;
}

/** Why a score is provisional, who made its marks, and what Earmark gave if people have said otherwise. */
export function ScoreNotices({ recording }: { recording: RecordingDetail }) {
  const { task, provisionalCause, unconfirmed, byHand, byEar, corrections, clockStart, earmarkGave, reason } =
    recording;
  const isChanged = byHand ?? byEar ?? (corrections.length > 0 || clockStart !== undefined);
  const notes = [
    byHand && (byHand === "live" ? "Scored live by a person." : "Marked by ear."),
    byHand && reason,
    isChanged &&
      earmarkGave &&
      `Earmark gave ${headlineOf({ task, ...earmarkGave })}, with ${count(earmarkGave.errors, "error")}.`,
  ].filter(Boolean);
  return (
    <>
      {unconfirmed && (
        <Notice tone="warn">
          <strong>Suggestions.</strong> These marks count only once a person has listened and confirmed them.
          {!recording.hasAudio &&
            " There is no audio to hear, so check them against your own notes, or exclude the reading."}
        </Notice>
      )}
      {provisionalCause && (
        <Notice tone="warn">
          <strong>Provisional.</strong> {PROVISIONAL_REASONS[provisionalCause]}
        </Notice>
      )}
      {notes.length > 0 && <p class="soft">{notes.join(" ")}</p>}
    </>
  );
}

const UNITS = { word: "Words", letter: "Letters", sound: "Sounds" };

type FirstFigureProps = Pick<RecordingDetail, "wcpm" | "soundsPerMinute" | "secondsTaken"> & {
  task: Task;
  note?: string;
};

/** The figure that the task is scored by. */
export function FirstFigure({ task, wcpm, soundsPerMinute, secondsTaken, note }: FirstFigureProps) {
  const { unit, limitSeconds } = TASKS[task];
  return limitSeconds === undefined ? (
    <Figure label="Seconds taken" value={whole(secondsTaken)}>
      {secondsTaken === undefined && "The child did not reach the end"}
    </Figure>
  ) : (
    <Figure label={`${UNITS[unit]} correct per minute`} value={whole(soundsPerMinute ?? wcpm)}>
      {note}
    </Figure>
  );
}

export function ScoreFigures({ score }: { score: Scored }) {
  if (score.repeat) {
    return (
      <dl class="figures">
        <Figure label="Words repeated" value={percent(score.repeat.correct)} />
        <Figure label="Accuracy" value={percent(score.repeat.accuracy)}>
          Added words count against it
        </Figure>
        <Figure label="Weighted" value={percent(score.repeat.weighted)}>
          Content words count twice
        </Figure>
      </dl>
    );
  }
  const { unit, given } = TASKS[score.task];
  return (
    <dl class="figures" aria-live="polite">
      <FirstFigure {...score} note={rateNote(score)} />
      <Figure label="Accuracy" value={`${accuracyPercent(score.accuracy)}%`}>
        {unit === "word" && (
          <>
            <Badge {...BANDS[score.band]} /> {score.bandProvisional && "provisional"}
          </>
        )}
      </Figure>
      <Figure
        label={
          unit === "word" ? "Words correct" : unit === "sound" && given === "printed" ? "Whole words" : "Items correct"
        }
        value={whole(score.wordsCorrect)}
      >
        in {count(Math.round(score.clock.end - score.clock.start), "second")}
      </Figure>
      <Figure label="Errors" value={whole(score.errors)} />
    </dl>
  );
}

const TRANSCRIBERS = {
  "built-in": "Earmark's built-in model",
  "amazon-transcribe": "Amazon Transcribe",
  given: "the transcript that was given",
};

export function HeardCard({
  recording,
  score: { transcript, transcriber },
}: {
  recording: RecordingDetail;
  score: Scored;
}) {
  const research = (
    <a data-needs="district" href={linkTo("/research/", { recording: recording.recordingId })}>
      For researchers
    </a>
  );
  return (
    <Card title="What was heard" about={`According to ${TRANSCRIBERS[transcriber]}.`} actions={research}>
      <p class="soft">{transcript.map(({ text }) => text).join(" ") || "There is no transcript."}</p>
      {recording.transcribeFailed && (
        <p class="hint">Amazon Transcribe failed on this recording, so the built-in model scored it alone.</p>
      )}
    </Card>
  );
}

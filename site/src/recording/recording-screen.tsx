import { TASKS } from "../../../functions/contract/tasks.ts";
import { ActionButton } from "../components/form.tsx";
import { Notice, PageHeader } from "../components/panels.tsx";
import { Loaded } from "../components/states.tsx";
import { wouldLoseWork } from "../components/use-leave-warning.ts";
import { param, studentLink } from "../shell/links.ts";
import type { ScreenProps } from "../shell/mount.tsx";
import { day } from "../wording/dates.ts";
import { dotted } from "../wording/phrases.ts";
import { askFirst } from "./ask-first.tsx";
import { CountsAs } from "./counts-as.tsx";
import { Knowledge } from "./knowledge.tsx";
import { LabelsDialog } from "./labels-dialog.tsx";
import { Manage } from "./manage.tsx";
import { useNextToReview } from "./next-to-review.tsx";
import { onDemand } from "./on-demand.tsx";
import { Ratings } from "./ratings.tsx";
import { Reading } from "./reading.tsx";
import { SampleLink } from "./sample-link.tsx";
import { HeardCard, ScoreFigures, ScoreNotices, SyntheticNotice } from "./score-figures.tsx";
import { Unscored } from "./unscored.tsx";
import { useRecording, type RecordingProps } from "./use-recording.ts";

const FormReading = onDemand(async () => (await import("./form-reading.tsx")).FormReading);

export function RecordingScreen({ me }: ScreenProps) {
  const openNext = useNextToReview();
  const recordingId = param("id") ?? "";
  return <Followed key={recordingId} recordingId={recordingId} openNext={openNext} isSimulated={me.simulated} />;
}

function Followed({
  recordingId,
  openNext,
  isSimulated,
}: {
  recordingId: string;
  openNext?: () => Promise<void>;
  isSimulated: boolean;
}) {
  const { load, edits } = useRecording(recordingId);
  const onNext = openNext && (() => edits.settled().then(openNext));
  return (
    <Loaded from={load}>
      {(recording) => <Recording recording={recording} edits={edits} onNext={onNext} isSimulated={isSimulated} />}
    </Loaded>
  );
}

function Recording({ isSimulated, ...props }: RecordingProps & { isSimulated: boolean }) {
  const { recording, edits, onNext } = props;
  const {
    recordingId,
    studentId,
    studentName,
    passageTitle,
    recordedOn,
    score,
    language,
    passageVersion = 1,
  } = recording;
  const task = TASKS[recording.task ?? "passage"];
  const counts = !recording.excluded && !recording.unconfirmed;
  const isMeasured = task.isReadingEvidence || Object.keys(task.measures).length > 0;
  const trail: [string, string][] = [["Recordings", "/recordings/"]];
  if (studentId && studentName) trail.push([studentName, studentLink(studentId)]);
  async function goOn() {
    const question = { title: "Discard your taps?", text: "They have not been saved.", confirm: "Discard" };
    if (!wouldLoseWork() || (await askFirst(question))) await onNext?.();
  }

  return (
    <>
      <PageHeader
        trail={trail}
        title={studentName ?? recording.filename}
        about={dotted([
          passageTitle,
          passageVersion > 1 && `version ${passageVersion}`,
          recordedOn && day(recordedOn),
          recording.passageRecognized && "passage recognized by Earmark",
        ])}
        actions={
          <>
            {(recording.undo ?? recording.redo) && (
              <>
                <ActionButton action={edits.undo}>Undo</ActionButton>
                <ActionButton action={edits.redo}>Redo</ActionButton>
              </>
            )}
            <LabelsDialog label="Change details" recording={recording} onSave={edits.change} />
            {onNext && (
              <ActionButton look="primary" action={goOn}>
                Next to review
              </ActionButton>
            )}
          </>
        }
      />
      {recording.synthetic && <SyntheticNotice />}
      {isSimulated && !recording.hasAudio && !recording.byHand && <SampleLink />}
      {recording.excluded && (
        <Notice
          tone="warn"
          action={
            <ActionButton look="small" action={() => edits.change({ excluded: false })}>
              Count it again
            </ActionButton>
          }
        >
          <strong>Excluded.</strong> This reading counts in no report.
        </Notice>
      )}
      {recording.status === "scored" && studentId && counts && isMeasured && !recording.synthetic && (
        <CountsAs recording={recording} studentId={studentId} />
      )}
      <ScoreNotices recording={recording} />
      {recording.status === "scored" && score?.status === "scored" ? (
        <>
          <ScoreFigures score={score} />
          {task.marksAreSuggestions ? (
            <FormReading key={JSON.stringify(score.words)} {...props} score={score} />
          ) : (
            <Reading {...props} score={score} takesFocus />
          )}
          {counts && task.isReadingEvidence && language === "english" && <Knowledge recording={recording} />}
          {!recording.byHand && !task.marksAreSuggestions && (
            <div class="columns">
              {score.rating && <Ratings recordingId={recordingId} rating={score.rating} />}
              <HeardCard recording={recording} score={score} />
            </div>
          )}
        </>
      ) : (
        <Unscored {...props} />
      )}
      <Manage {...props} />
    </>
  );
}

import { useState } from "preact/hooks";
import { TASKS } from "../../../functions/contract/tasks.ts";
import { ActionButton } from "../components/form.tsx";
import { Card, Figure } from "../components/panels.tsx";
import { linkTo } from "../shell/links.ts";
import { accuracyPercent } from "../wording/numbers.ts";
import { trayAction } from "../wording/recordings.ts";
import { askFirst } from "./ask-first.tsx";
import { CountByEar } from "./count-by-ear.tsx";
import { LabelsDialog } from "./labels-dialog.tsx";
import { onDemand } from "./on-demand.tsx";
import { FirstFigure } from "./score-figures.tsx";
import { useAudio } from "./use-audio.ts";
import type { RecordingProps } from "./use-recording.ts";
import { Waveform } from "./waveform.tsx";

const MarkByEar = onDemand(async () => (await import("./mark-by-ear.tsx")).MarkByEar);

const TITLES = {
  waiting: "This recording is waiting in the tray",
  failed: "Earmark failed to score this",
  unscorable: "This recording got no score",
  scored: "Scored by ear",
};

/** A recording without marked words: on its way, waiting for a person, or scored by one. */
export function Unscored(props: RecordingProps) {
  const { status } = props.recording;
  if (status === "uploading" || status === "scoring") return <Underway isUploaded={status === "scoring"} />;
  return <Stopped {...props} title={props.recording.byEar ? TITLES.scored : TITLES[status]} />;
}

function Underway({ isUploaded }: { isUploaded: boolean }) {
  return (
    <Card
      title={isUploaded ? "Earmark is listening" : "Waiting for the file"}
      about="This page updates by itself. You can leave it, and the work goes on."
    >
      <ol class="steps" aria-live="polite">
        <li class={isUploaded ? "done" : undefined} aria-current={isUploaded ? undefined : "step"}>
          Upload the file
        </li>
        <li aria-current={isUploaded ? "step" : undefined}>Mark each word</li>
        <li>Update the student's reports</li>
      </ol>
      <progress class="underway" aria-label="Working" />
      {!isUploaded && (
        <p class="hint">
          If the upload was interrupted, <a href="/upload/">choose the same file again</a>.
        </p>
      )}
    </Card>
  );
}

function Stopped({ recording, edits, title }: RecordingProps & { title: string }) {
  const { status, reason, byEar, accuracy, passageText, studentId, passageId, reviewed } = recording;
  const { hasAudio, passageVersion, task = "passage", language = "english" } = recording;
  const { unit, limitSeconds } = TASKS[task];
  const audio = useAudio(recording);
  const isForPerson = language !== "english" && status === "unscorable";
  const [isMarking, setMarking] = useState(isForPerson);
  const takesScore = passageId !== undefined && (status === "unscorable" || byEar !== undefined);
  async function removeCount() {
    const text = "The reading will go back to what Earmark made of it.";
    if (await askFirst({ title: "Remove the count by ear?", text, confirm: "Remove it" }))
      await edits.change({ byEar: null });
  }
  return (
    <>
      <Card title={isForPerson ? "A person scores this reading" : title}>
        {reason && <p class="lead">{reason}</p>}
        {byEar && (
          <dl class="figures">
            <FirstFigure {...recording} task={task} />
            <Figure label="Accuracy" value={`${accuracyPercent(accuracy ?? 0)}%`} />
            <Figure label="Errors" value={byEar.errors} />
          </dl>
        )}
        <div class="row">
          {status === "waiting" && (
            <LabelsDialog label={trayAction(recording)} look="primary" recording={recording} onSave={edits.change} />
          )}
          {status === "failed" && (
            <ActionButton look="primary" action={edits.rescore}>
              Try again
            </ActionButton>
          )}
          {status === "unscorable" && !isForPerson && (
            <a class="button primary" href={linkTo("/upload/", { student: studentId, passage: passageId })}>
              Upload another recording
            </a>
          )}
          {takesScore && hasAudio && !isMarking && (
            <button class="button" onClick={() => setMarking(true)}>
              Mark it by tapping
            </button>
          )}
          {takesScore && unit !== "sound" && (
            <CountByEar count={byEar} limitSeconds={limitSeconds} onSave={(count) => edits.change({ byEar: count })} />
          )}
          {status === "unscorable" && recording.score && (
            <ActionButton action={() => edits.change({ reviewed: !reviewed })}>
              {reviewed ? "Put it back on the review list" : "Take it off the review list"}
            </ActionButton>
          )}
          {byEar && <ActionButton action={removeCount}>Remove the count</ActionButton>}
        </div>
      </Card>
      {isMarking && takesScore && hasAudio ? (
        <Card
          title="Mark it by ear"
          about="Play it, and start the clock at the first word. The clock pauses with the audio."
        >
          <MarkByEar
            recording={recording}
            passageId={passageId}
            passageVersion={passageVersion}
            onSave={(marking) => edits.change({ marking })}
          />
        </Card>
      ) : (
        (hasAudio || passageText) && (
          <Card title={recording.hasAudio ? "Listen for yourself" : "The text"}>
            <Waveform audio={audio} />
            {passageText && <p class="passage-text">{passageText}</p>}
          </Card>
        )
      )}
    </>
  );
}

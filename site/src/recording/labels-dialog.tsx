import { useState } from "preact/hooks";
import type { RecordingChange, RecordingDetail, RecordingSummary } from "../../../functions/contract/recordings.ts";
import { api } from "../api/client.ts";
import type { Answers } from "../components/answers.ts";
import { DialogForm } from "../components/dialog.tsx";
import { Input, Select } from "../components/fields.tsx";
import { useLoad } from "../components/use-load.ts";
import { PassagePicker } from "../passages/passage-picker.tsx";
import { StudentPicker } from "../students/student-picker.tsx";
import { day } from "../wording/dates.ts";
import { count, listOf } from "../wording/numbers.ts";
import { sentences } from "../wording/phrases.ts";
import { askFirst } from "./ask-first.tsx";

type Labelled = RecordingSummary & Partial<RecordingDetail>;

interface LabelsDialogProps {
  label: string;
  look?: string;
  recording: Labelled;
  onSave: (change: RecordingChange) => Promise<unknown>;
}

/** What people have said of a recording's words, as a phrase. Empty if nothing. */
function peoplesWork({ corrections = [], byEar, byHand, reviewed, clockStart }: Labelled): string {
  const work = [
    corrections.length > 0 && count(corrections.length, "correction"),
    byEar && "the count by ear",
    byHand ? "the marks that a person made" : reviewed && "the review",
    clockStart !== undefined && "the clock's start",
  ];
  return listOf(work.filter((each) => typeof each === "string"));
}

function warningOf(recording: Labelled, { studentId, passageId, passageVersion, recordedOn }: RecordingChange): string {
  const work = peoplesWork(recording);
  return sentences([
    studentId && recording.studentName && `It will no longer count for ${recording.studentName}.`,
    recordedOn &&
      recording.recordedOn &&
      `It will move to ${day(recordedOn)}, which may be in another screening window.`,
    (passageId ?? passageVersion) &&
      recording.passageId &&
      `It will be scored again on the other text${work && `, which discards ${work}`}.`,
  ]);
}

export function LabelsDialog({ recording, onSave, ...button }: LabelsDialogProps) {
  const { studentId, studentName, recordedOn, filename } = recording;

  async function save({ optional, number }: Answers) {
    const changed = (name: "studentId" | "passageId" | "recordedOn") =>
      optional(name) === recording[name] ? undefined : optional(name);
    const change = {
      studentId: changed("studentId"),
      passageId: changed("passageId"),
      passageVersion:
        number("passageVersion") === recording.passageVersion && !changed("passageId")
          ? undefined
          : number("passageVersion"),
      recordedOn: changed("recordedOn"),
    };
    const text = warningOf(recording, change);
    if (!text || (await askFirst({ title: "Change this reading?", text, confirm: "Change it" }))) await onSave(change);
  }

  return (
    <DialogForm {...button} title="Who read what, and when?" submit="Save" onSubmit={save}>
      <p class="hint">{filename}</p>
      <StudentPicker chosen={studentId && studentName ? { id: studentId, name: studentName } : undefined} />
      <TextChoice recording={recording} />
      <Input label="Date of the reading" name="recordedOn" type="date" required defaultValue={recordedOn} />
    </DialogForm>
  );
}

async function versionsOf(passageId: string | undefined) {
  if (!passageId) return [];
  const load = (version?: number) => api("getPassage", { params: { passageId }, query: { version } });
  const latest = await load();
  return [
    latest,
    ...(await Promise.all(Array.from({ length: latest.version - 1 }, (_, back) => load(latest.version - 1 - back)))),
  ];
}

function TextChoice({ recording }: { recording: Labelled }) {
  const [passageId, setPassageId] = useState(recording.passageId);
  const [picked, setPicked] = useState<number>();
  const { data: versions = [] } = useLoad(() => versionsOf(passageId), [passageId]);
  const current = passageId === recording.passageId ? recording.passageVersion : undefined;
  return (
    <>
      <div
        onChange={({ currentTarget }) =>
          setPassageId(currentTarget.querySelector<HTMLSelectElement>("[name=passageId]")?.value)
        }
      >
        <PassagePicker
          chosen={recording.passageId}
          blank={recording.passageId ? undefined : "Let Earmark recognize it"}
        />
      </div>
      {versions.length > 1 && (
        <Select
          key={passageId}
          label="Version of the text"
          name="passageVersion"
          hint={versions.find(({ version }) => version === (picked ?? current))?.text}
          blank={current ? undefined : "Go by the date"}
          chosen={current}
          onChoose={(version) => setPicked(Number(version))}
          options={versions.map(({ version, savedOn }) => [
            version,
            `Version ${version}${savedOn ? `, saved ${day(savedOn)}` : ""}`,
          ])}
        />
      )}
    </>
  );
}

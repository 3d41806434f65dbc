import { useState } from "preact/hooks";
import type { Named } from "../../../functions/contract/schools.ts";
import { api } from "../api/client.ts";
import type { Answers } from "../components/answers.ts";
import { Input } from "../components/fields.tsx";
import { Form } from "../components/form.tsx";
import { Notice, Progress } from "../components/panels.tsx";
import { useLoad } from "../components/use-load.ts";
import { PassageDialog } from "../library/passage-dialog.tsx";
import { PassagePicker } from "../passages/passage-picker.tsx";
import { param, recordingLink } from "../shell/links.ts";
import { AddStudent } from "../students/student-dialogs.tsx";
import { StudentPicker } from "../students/student-picker.tsx";
import { today } from "../wording/dates.ts";
import { sendRecording } from "./send-recording.ts";

export function OneReading({ timeZone }: { timeZone: string }) {
  const studentId = param("student");
  const student = useLoad<Named | undefined>(async () =>
    studentId ? api("getStudent", { params: { studentId } }) : undefined,
  );
  const [passageId, setPassageId] = useState(param("passage"));
  const [sentShare, setSentShare] = useState<number>();
  const [duplicate, setDuplicate] = useState<{ recordingId?: string }>();

  async function upload({ files, text, optional }: Answers) {
    const [file] = files("audio");
    if (!file) return;
    setDuplicate(undefined);
    setSentShare(0);
    const labels = { studentId: text("studentId"), passageId: optional("passageId"), recordedOn: text("recordedOn") };
    const ticket = await sendRecording(file, labels, setSentShare).finally(() => setSentShare(undefined));
    if (ticket.outcome === "duplicate" && !ticket.isRelabelled) setDuplicate(ticket);
    else location.assign(recordingLink(ticket.recordingId!));
  }

  return (
    <div class="card form-card">
      <Form submit="Upload and score" onSubmit={upload}>
        <div class="with-action">
          <div class="stack tight">
            <StudentPicker key={student.data?.id} chosen={student.data} />
          </div>
          <AddStudent onAdd={student.set} />
        </div>
        <div class="with-action">
          <div>
            <PassagePicker chosen={passageId} blank="Let Earmark recognize the passage" />
          </div>
          <PassageDialog onSave={({ id }) => setPassageId(id)} />
        </div>
        <Input
          label="Date of the reading"
          hint="It decides which screening window the score counts in."
          name="recordedOn"
          type="date"
          required
          max={today(timeZone)}
          defaultValue={today(timeZone)}
        />
        <Input
          label="Recording"
          hint="M4A, MP3, WAV, WebM, Ogg, FLAC, AMR, WMA or a video."
          name="audio"
          type="file"
          required
        />
        {sentShare !== undefined && <Progress label="Uploading…" done={sentShare} total={1} />}
        <div role="status">
          {duplicate && (
            <Notice
              tone="warn"
              action={duplicate.recordingId && <a href={recordingLink(duplicate.recordingId)}>See its result</a>}
            >
              Earmark has this very file already, so it was not added again and keeps its student, text and date.
            </Notice>
          )}
        </div>
      </Form>
    </div>
  );
}

import { useState } from "preact/hooks";
import { api } from "../api/client.ts";
import type { Answers } from "../components/answers.ts";
import { Check, Select } from "../components/fields.tsx";
import { Form } from "../components/form.tsx";
import { PageHeader } from "../components/panels.tsx";
import { Loaded } from "../components/states.tsx";
import { useLoad } from "../components/use-load.ts";
import { PassagePicker } from "../passages/passage-picker.tsx";
import { SchoolFilter } from "../schools/school-filter.tsx";
import { param, useSetParams } from "../shell/links.ts";
import type { ScreenProps } from "../shell/mount.tsx";
import { LiveRoll, type Sitting } from "./live-roll.tsx";
import { UnsentReadings } from "./unsent.tsx";
import { useOutbox } from "./use-outbox.ts";

export function LiveScreen({ me }: ScreenProps) {
  const [sitting, setSitting] = useState<Sitting>();
  const outbox = useOutbox(me.staff.id);
  return (
    <>
      <PageHeader
        title="Score live"
        about={sitting?.passage.title ?? "The child reads from paper, and you tap the errors. It needs no microphone."}
        actions={
          sitting && (
            <a class="button" href={location.href}>
              Choose another text
            </a>
          )
        }
      />
      <UnsentReadings outbox={outbox} />
      {sitting ? <LiveRoll sitting={sitting} outbox={outbox} timeZone={me.timeZone} /> : <SetUp onReady={setSitting} />}
    </>
  );
}

/** With no class, the one student that the link names, or else all of the caller's. */
async function studentsOf(classId: string | undefined, studentId: string | undefined) {
  if (studentId && !classId) return [await api("getStudent", { params: { studentId } })];
  const students = (await api("listStudents", { query: { classId } })).students.filter(({ left }) => !left);
  if (students.length === 0) throw new Error("There is nobody to score yet. Add students on the Students page.");
  return students;
}

function SetUp({ onReady }: { onReady: (sitting: Sitting) => void }) {
  const setParams = useSetParams();
  const [schoolId, studentId] = [param("school"), param("student")];
  const list = useLoad(() => api("listClasses", { query: { schoolId } }), [schoolId]);
  const next = useLoad(async () => (studentId ? api("nextText", { params: { studentId }, query: {} }) : undefined));

  async function start({ optional, text }: Answers) {
    const [classId, params] = [studentId ? param("class") : optional("classId"), { passageId: text("passageId") }];
    setParams({ class: classId, passage: params.passageId });
    const [students, passage] = await Promise.all([
      studentsOf(classId, studentId),
      api("getPassage", { params, query: {} }),
    ]);
    const sheet = await api("getSheet", { params, query: { version: passage.version } });
    onReady({ classId, studentId, students, passage, sheet, keepsAudio: optional("keepsAudio") !== undefined });
  }
  return (
    <div class="card form-card">
      <Form submit="Start" onSubmit={start}>
        {!studentId && <SchoolFilter onChoose={setParams} />}
        <Loaded from={list}>
          {({ classes }) =>
            !studentId &&
            classes.length > 0 && (
              <Select
                label="Class"
                name="classId"
                required
                blank={classes.length > 1 ? "Choose a class" : undefined}
                chosen={param("class")}
                options={classes.map(({ id, name, school }) => [id, `${name} · ${school.name}`])}
              />
            )
          }
        </Loaded>
        <PassagePicker label="What they will read" chosen={param("passage") ?? next.data?.passage?.id} forNewReading />
        <Check
          label="Keep the audio"
          hint="If there is a microphone, and never for a child marked “do not record”."
          name="keepsAudio"
          defaultChecked
        />
      </Form>
    </div>
  );
}

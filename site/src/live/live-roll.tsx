import { useState } from "preact/hooks";
import type { Sheet } from "../../../functions/contract/marking.ts";
import type { PassageDetail } from "../../../functions/contract/passages.ts";
import { headlineOf } from "../../../functions/contract/recordings.ts";
import type { StudentSummary } from "../../../functions/contract/students.ts";
import { api } from "../api/client.ts";
import { Badge, Card } from "../components/panels.tsx";
import { Empty } from "../components/states.tsx";
import { useLoad, useRefresh } from "../components/use-load.ts";
import { linkTo, studentLink } from "../shell/links.ts";
import { today } from "../wording/dates.ts";
import type { Labelled } from "../wording/labels.ts";
import { LiveTurn } from "./live-turn.tsx";
import type { Outbox } from "./use-outbox.ts";

export interface Sitting {
  classId?: string;
  students: StudentSummary[];
  /** The child to start with. */
  studentId?: string;
  passage: PassageDetail;
  sheet: Sheet;
  keepsAudio: boolean;
}

/** The class, with who has a score on this text today, beside the child whose turn it is. */
export function LiveRoll({ sitting, outbox, timeZone }: { sitting: Sitting; outbox: Outbox; timeZone: string }) {
  const { classId, students, studentId, passage } = sitting;
  const { saved } = outbox;
  const [picked, setPicked] = useState(students.find(({ id }) => id === studentId));
  const [done, setDone] = useState<string[]>([]);
  const [isLocked, setLocked] = useState(false);
  const isToday = (labels: { passageId?: string; recordedOn?: string }) =>
    labels.passageId === passage.id && labels.recordedOn === today(timeZone);
  const unsentOf = ({ id }: StudentSummary) =>
    outbox.unsent.find(({ score, areMarksSaved }) => score.studentId === id && isToday(score) && !areMarksSaved);
  const todays = useLoad(
    async () => {
      const { items } = await api("listRecordings", {
        query: { ...(classId ? { classId } : { studentId }), limit: 200 },
      });
      return items.filter((each) => isToday(each) && each.wcpm !== undefined && !each.excluded && !each.unconfirmed);
    },
    [],
    // A saved reading is listed a moment later.
    (items) =>
      saved.some(
        (each) =>
          isToday(each) &&
          students.some(({ id }) => id === each.studentId) &&
          !items.some(({ recordingId }) => recordingId === each.recordingId),
      ),
  );
  useRefresh(todays.reload, String(saved.length));

  const scoreOf = ({ id }: StudentSummary) => todays.data?.find((each) => each.studentId === id);
  const waiting = students.filter((student) => !done.includes(student.id) && !scoreOf(student) && !unsentOf(student));
  const after = (student: StudentSummary) =>
    waiting.find((other) => students.indexOf(other) > students.indexOf(student)) ??
    waiting.find((other) => other !== student);
  const current = picked ?? waiting[0];

  function standing(student: StudentSummary): Labelled | undefined {
    const score = scoreOf(student);
    if (unsentOf(student)) return { label: "Not saved yet", tone: "warn" };
    return score && { label: headlineOf(score)!, tone: "good" };
  }

  return (
    <div class="live">
      {current ? (
        <LiveTurn
          key={`${current.id} ${done.length}`}
          {...sitting}
          student={current}
          timeZone={timeZone}
          onBusy={(isBusy) => {
            // From here on the child is fixed, whatever else arrives about the class.
            setPicked(current);
            setLocked(isBusy);
          }}
          onSkip={isLocked ? undefined : after(current) && (() => setPicked(after(current)))}
          onSave={async (score, audio) => {
            await outbox.add(score, audio);
            setDone([...done, current.id]);
            setPicked(after(current));
            setLocked(false);
          }}
        />
      ) : (
        <div class="card">
          <Empty
            title="Everyone has had a turn"
            actions={
              <a
                class="button primary"
                href={
                  classId ? linkTo("/class/", { id: classId }) : studentId ? studentLink(studentId) : "/recordings/"
                }
              >
                See the results
              </a>
            }
          >
            To score a child again, choose their name.
          </Empty>
        </div>
      )}
      {!isLocked && (
        <Card title="The class" about={`${students.filter(scoreOf).length} of ${students.length} scored today`}>
          <ul class="plain">
            {students.map((student) => {
              const badge = standing(student);
              return (
                <li key={student.id}>
                  <button
                    class="button quiet live-name"
                    aria-current={student === current || undefined}
                    onClick={() => setPicked(student)}
                  >
                    {student.name} {badge && <Badge {...badge} />}
                  </button>
                </li>
              );
            })}
          </ul>
        </Card>
      )}
    </div>
  );
}

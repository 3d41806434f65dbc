import { changeableOf, type Student } from "../../../functions/contract/students.ts";
import { api } from "../api/client.ts";
import { DialogForm } from "../components/dialog.tsx";
import { Input } from "../components/fields.tsx";
import { ActionButton } from "../components/form.tsx";
import { Card } from "../components/panels.tsx";
import { linkTo } from "../shell/links.ts";
import { day } from "../wording/dates.ts";
import { gradeName, namesOf } from "../wording/people.ts";
import { dotted } from "../wording/phrases.ts";
import { EraseStudent } from "./erase-student.tsx";
import { exportStudent } from "./export-student.ts";

interface StudentRecordsProps {
  student: Student;
  canErase: boolean;
  today: string;
  onChange: () => void;
}

const placeOf = ({ grade, school, classes }: Omit<Student["history"][number], "from">) =>
  [gradeName(grade), school.name, namesOf(classes)].filter(Boolean).join(", ");

export function StudentRecords({ student, canErase, today, onChange }: StudentRecordsProps) {
  const params = { studentId: student.id };
  const setLeftOn = (leftOn: string | null) =>
    api("changeStudent", { params, body: { leftOn, seen: changeableOf(student) } }).then(onChange);

  const { number, stateId, homeLanguage, exemptReason } = student;
  const facts = [
    number && `Student number ${number}`,
    stateId && `State id ${stateId}`,
    homeLanguage && `Home language: ${homeLanguage}`,
    exemptReason && student.flags.includes("exempt") && `Exempt: ${exemptReason}`,
  ];

  return (
    <div class="screen-only">
      <Card title="Records and privacy" about={dotted(facts)}>
        <ul class="plain small soft">
          {student.history.map(({ from, to, ...place }) => (
            <li key={from}>
              {to ? `${day(from)} to ${day(to)}` : `Since ${day(from)}`}: {placeOf(place)}
            </li>
          ))}
          {student.upcoming.map(({ from, to, ...place }) => (
            <li key={`${from} ${to}`}>
              <b>
                {from > today && `Moves on ${day(from)} to ${placeOf(place)}. `}
                {to && `Leaves on ${day(to)}.`}
              </b>
            </li>
          ))}
        </ul>
        <div class="row">
          {student.left ? (
            <ActionButton action={() => setLeftOn(null)}>Has come back</ActionButton>
          ) : (
            <DialogForm
              label="Has left the district"
              title={`${student.name} has left`}
              submit="Save"
              onSubmit={({ text }) => setLeftOn(text("leftOn"))}
            >
              <Input
                label="Left on"
                hint="Their history is kept."
                name="leftOn"
                type="date"
                required
                defaultValue={today}
              />
            </DialogForm>
          )}
          {canErase && (
            <>
              <a class="button" href={linkTo("/audit/", { student: student.id })}>
                Who has looked
              </a>
              <ActionButton action={() => exportStudent(student.id)}>Export all records</ActionButton>
              <EraseStudent student={student} />
            </>
          )}
        </div>
      </Card>
    </div>
  );
}

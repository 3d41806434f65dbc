import type { ComponentChildren } from "preact";
import { taskOfMeasure } from "../../../functions/contract/measures.ts";
import type { ClassReport } from "../../../functions/contract/reports.ts";
import type { Named } from "../../../functions/contract/schools.ts";
import { api } from "../api/client.ts";
import { Card } from "../components/panels.tsx";
import { useLoad } from "../components/use-load.ts";
import { linkTo, studentLink } from "../shell/links.ts";
import { count, listOf } from "../wording/numbers.ts";
import { TypeScores } from "./type-scores.tsx";

/** More names than this are a class, and no longer a few children to fetch. */
const MOST_NAMED = 4;

function Job({ children, about, actions }: Partial<Record<"children" | "about" | "actions", ComponentChildren>>) {
  return (
    <li class="row apart">
      <div>
        {children}
        {about && <p class="hint">{about}</p>}
      </div>
      {actions && <div class="row screen-only">{actions}</div>}
    </li>
  );
}

const Go = (props: { to: string; query: Record<string, string | number>; children: ComponentChildren }) => (
  <a class="button small" href={linkTo(props.to, props.query)}>
    {props.children}
  </a>
);

const namesOf = (students: Named[]) => listOf(students.map(({ name }) => name));
const whoAre = (students: Named[]) =>
  students.length > MOST_NAMED ? count(students.length, "student") : namesOf(students);

/** What a class's teacher can do about its report, the most pressing first. */
export function ToDo({ report, title, onChange }: { report: ClassReport; title: string; onChange: () => void }) {
  const {
    class: { id: classId },
    school,
    year,
    season,
    students,
    due,
  } = report;
  const { data: review } = useLoad(() => api("getReviewWorkload", { query: { classId } }), [classId]);
  const behind = students.filter(({ alert }) => alert);
  const owed = students.filter(({ noticeOwed }) => noticeOwed);
  const untyped = students
    .flatMap(({ screening }) => screening?.missing ?? [])
    .filter(({ measure }) => !taskOfMeasure(measure));

  const jobs = [
    behind.length > 0 && (
      <Job key="behind" about="Four days of reading in a row fell short of it. It may be time to change their support.">
        <b>Below the aim line:</b>{" "}
        {behind.map(({ id, name }, place) => [
          place > 0 && ", ",
          <a key={id} href={studentLink(id)}>
            {name}
          </a>,
        ])}
      </Job>
    ),
    ...due.map(({ passage, students: waiting, readBefore }) => (
      <Job
        key={passage.id}
        about={
          readBefore.length > 0 &&
          `Already read by ${namesOf(readBefore)}, so the score may flatter. Another form would be fairer.`
        }
        actions={
          <Go to="/score/" query={{ class: classId, passage: passage.id, student: waiting[0]!.id }}>
            Score live<span class="unseen">: {passage.name}</span>
          </Go>
        }
      >
        <b>Screen {whoAre(waiting)}:</b> {passage.name}
      </Job>
    )),
    untyped.length > 0 && (
      <Job
        key="type"
        actions={<TypeScores window={report} students={students} due={report.measuresDue} onSave={onChange} />}
      >
        <b>Enter {count(untyped.length, "score")}:</b> {listOf([...new Set(untyped.map(({ name }) => name))])}
      </Job>
    ),
    review && review.recordings > 0 && (
      <Job
        key="review"
        actions={
          <Go to="/review/" query={{ class: classId }}>
            Listen
          </Go>
        }
      >
        <b>Listen to {count(review.recordings, "recording")}</b> that could change a decision: about{" "}
        {count(Math.max(1, review.minutes), "minute")}.
      </Job>
    ),
    owed.length > 0 && (
      <Job
        key="notices"
        actions={
          <Go to="/notices/" query={{ class: classId, year, season }}>
            Notices
          </Go>
        }
      >
        <b>Tell {count(owed.length, "family", "families")}</b> of their child's {season} risk level.
      </Job>
    ),
  ].filter(Boolean);

  return (
    <Card
      title={title}
      actions={
        due.length > 0 && (
          <Go to="/record/" query={{ school: school.id, class: classId }}>
            Record all that is due
          </Go>
        )
      }
    >
      {jobs.length > 0 ? <ul class="plain to-do">{jobs}</ul> : review && <p class="soft">Nothing is waiting.</p>}
    </Card>
  );
}

import { useState } from "preact/hooks";
import { isOtherLanguage } from "../../../functions/contract/measures.ts";
import type { StudentReport, YearProgress } from "../../../functions/contract/student-report.ts";
import { Chart } from "../components/chart.tsx";
import { Select } from "../components/fields.tsx";
import { Card, Figure } from "../components/panels.tsx";
import { linkTo } from "../shell/links.ts";
import { day } from "../wording/dates.ts";
import { BANDS } from "../wording/marks.ts";
import { accuracyPercent, count, signed, whole } from "../wording/numbers.ts";
import { sentences } from "../wording/phrases.ts";
import { measureValue, slopeName, unitName } from "../wording/screening.ts";
import { GoalButtons } from "./goal-dialog.tsx";
import { type Course, courseOf, progressChart } from "./progress-chart.ts";

function caption({ readings, given, norms, cuts, aim, phases, changes, error }: Course): string {
  return sentences([
    readings.length > 0 &&
      (error > 0 ? `● A reading, with its measurement error of ±${whole(error)}.` : "● A reading."),
    error > 0 &&
      readings.some(({ adjustedWcpm }) => adjustedWcpm !== undefined) &&
      "○ The same, adjusted for how hard the passage is.",
    given.length > 0 && "■ A typed or imported score.",
    aim.length > 0 && "The dashed line is the aim line.",
    changes.length > 0 && "An upright line is a change of support.",
    phases.length > 0 &&
      (changes.length > 0 ? "A black line is the trend of one phase." : "The black line is the trend."),
    norms.length > 0 && "The bands are national percentiles.",
    cuts.length > 0 && "The bands run from each window's cut to its goal.",
    norms.length + cuts.length === 0 && "There is neither a norm nor a cut for this measure in this grade.",
  ]);
}

const aWeek = (perWeek: number) => (
  <>
    {signed(perWeek, 1)} <small>a week</small>
  </>
);

function Pace({
  progress: { measure, points, trend, neededPerWeek, aim },
  course,
}: {
  progress: YearProgress;
  course: Course;
}) {
  const reading = measure === "passage" && course.readings.at(-1);
  const latest = points.at(-1)!;
  return (
    <dl class="figures">
      <Figure label="Latest" value={measureValue(measure, latest.value)}>
        {day(latest.day)}
      </Figure>
      {reading && (
        <Figure label="Latest accuracy" value={`${accuracyPercent(reading.accuracy)}%`}>
          {BANDS[reading.band].label} level{reading.provisional && ", provisional"}
        </Figure>
      )}
      {trend && (
        <Figure label="The year's trend" value={aWeek(trend.perWeek)}>
          {{ flat: "No clear change yet", up: "Rising", down: "Falling" }[trend.direction]}
        </Figure>
      )}
      {Boolean(neededPerWeek) && (
        <Figure label="Needed" value={aWeek(neededPerWeek!)}>
          {aim ? "Along the aim line" : "From the first score to the spring's goal"}
        </Figure>
      )}
    </dl>
  );
}

/** Each stretch of support, with the trends that lie within it. */
function Phases({ report: { support }, course: { phases } }: { report: StudentReport; course: Course }) {
  const [first] = support;
  if (!first) return null;
  const trendsIn = (from: string, to: string) =>
    phases
      .filter((phase) => phase.from.day >= from && phase.to.day <= to)
      .map(slopeName)
      .join(", then ");
  const before = phases.findLast(({ to }) => to.day < first.from);
  return (
    <ul class="plain small stack tight">
      {before && <li>Before any support: {slopeName(before)}</li>}
      {support.map(({ from, to, tier, programme, group }) => (
        <li key={`${group.id} ${from}`}>
          <b>
            Tier {tier}, {programme}
          </b>{" "}
          (<a href={linkTo("/group/", { id: group.id })}>{group.name}</a>, {day(from)} to {day(to)}):{" "}
          {trendsIn(from, to) || "too few scores for a trend"}
        </li>
      ))}
    </ul>
  );
}

export function ProgressCard({
  report,
  today,
  onChange,
}: {
  report: StudentReport;
  today: string;
  onChange: () => void;
}) {
  const [chosen, choose] = useState<string>();
  const [showsAll, setShowsAll] = useState(false);
  const newestFirst = report.progress.toSorted((a, b) => b.year - a.year);
  const progress = newestFirst.find(({ measure }) => measure === chosen) ?? newestFirst[0];
  if (!progress) return null;

  const { measure, name, year } = progress;
  const course = courseOf(report, measure, showsAll ? undefined : year);
  const measures = new Map(newestFirst.map((each) => [each.measure, each.name]));
  const goal = report.goals[measure];
  return (
    <Card
      title={`${measure === "passage" ? "Reading rate" : name} over time`}
      about={
        goal && `${goal.by < today ? "The goal was" : "Goal:"} ${measureValue(measure, goal.value)} by ${day(goal.by)}.`
      }
      actions={
        <div class="row fields filters screen-only">
          {measures.size > 1 && <Select label="Measure" options={[...measures]} chosen={measure} onChoose={choose} />}
          {newestFirst.some((each) => each.measure === measure && each.year !== year) && (
            <button class="button small" aria-pressed={showsAll} onClick={() => setShowsAll(!showsAll)}>
              All years
            </button>
          )}
          {!isOtherLanguage(measure) && (
            <GoalButtons report={report} progress={progress} today={today} onChange={onChange} />
          )}
        </div>
      }
    >
      <Pace progress={progress} course={course} />
      <Chart
        height={360}
        summary={`${name}: ${count(course.readings.length + course.given.length, "score")}. The tables have every figure.`}
        draw={(plot, width) => progressChart(plot, width, course, unitName(measure))}
      >
        {caption(course)}
      </Chart>
      <Phases report={report} course={course} />
    </Card>
  );
}

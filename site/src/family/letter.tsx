import type { FamilyReport } from "../../../functions/contract/student-report.ts";
import "../styles/paper.css";
import { day } from "../wording/dates.ts";
import { accuracyPercent, decimal, whole } from "../wording/numbers.ts";
import { sentences } from "../wording/phrases.ts";
import { measureValue } from "../wording/screening.ts";
import { FAMILY_WORDS, type Language } from "./family-words.ts";
import { measureName, MeasureTable } from "./measure-table.tsx";

export function Letter({ report, language }: { report: FamilyReport; language: Language }) {
  const { student, screenings, latest, goals, unscreened, rating, strengths, nextSkills } = report;
  const words = FAMILY_WORDS[language];
  const date = (value: string) => day(value, words.locale, "long");
  const screening = screenings.at(-1);
  const details = [
    latest &&
      words.latest(
        student.givenName,
        date(latest.day),
        measureValue("passage", latest.wcpm),
        accuracyPercent(latest.accuracy),
      ),
    screening?.wcpm !== undefined && screening.typicalWcpm !== undefined && words.typical(whole(screening.typicalWcpm)),
    ...goals.map((goal) =>
      goal.measure === "passage"
        ? words.goal(whole(goal.value), date(goal.by))
        : words.otherGoal(measureName(goal, words), measureValue(goal.measure, goal.value), date(goal.by)),
    ),
    rating !== undefined && words.rating(decimal(rating)),
    screening?.provisional && words.provisional[screening.awaits[0]!],
  ];
  return (
    <article class="card paper" lang={language}>
      <header>
        <h2>{words.title(student.name)}</h2>
        <p class="soft">
          {words.grade(student.grade)} · {report.school} · {date(report.day)}
        </p>
        {report.simulated && <p class="hint">{words.simulated}</p>}
      </header>
      <div class="stack tight">
        <p class="lead">
          <b>
            {screening
              ? `${words.seasons[screening.season]}: ${words.verdict(student.givenName)[screening.risk]}`
              : words.unscreened(student.givenName)[unscreened!]}
          </b>
        </p>
        <p>{sentences(details)}</p>
      </div>
      {screening && <MeasureTable screenings={screenings} words={words} />}
      <div class="columns narrow">
        {strengths.length > 0 && (
          <section class="stack tight">
            <h3>{words.strengths}</h3>
            <ul>
              {strengths.map((skill) => (
                <li key={skill.en}>{skill[language]}</li>
              ))}
            </ul>
          </section>
        )}
        {nextSkills.length > 0 && (
          <section class="stack tight">
            <h3>{words.next}</h3>
            <ul>
              {nextSkills.map((skill) => (
                <li key={skill.en}>
                  {skill[language]}
                  {skill.practiceWords.length > 0 && (
                    <>
                      : <i lang="en">{skill.practiceWords.join(", ")}</i>
                    </>
                  )}
                </li>
              ))}
            </ul>
          </section>
        )}
      </div>
      <section class="stack tight">
        <h3>{words.home}</h3>
        <ul>
          {(student.grade < 1 ? words.earlyTips : words.tips).map((tip) => (
            <li key={tip}>{tip}</li>
          ))}
        </ul>
      </section>
      <p class="hint">{words.caution}</p>
    </article>
  );
}

import { schoolYearLabel } from "../../../functions/contract/calendar.ts";
import type { Notice } from "../../../functions/contract/notices.ts";
import type { NoticeWording, Settings } from "../../../functions/contract/settings.ts";
import "../styles/paper.css";
import { day } from "../wording/dates.ts";
import { MeasureTable } from "./measure-table.tsx";
import { noticeText } from "./notice-words.ts";
import type { Headings } from "./own-headings.ts";

export const levelOf = ({ score }: Notice) => score.risk as NoticeWording["risk"];

interface NoticePageProps {
  notice: Notice;
  /** One that has a wording for the notice's level. */
  language: string;
  headings: Headings;
  settings: Settings;
  today: string;
}

export function NoticePage({ notice, language, headings: { words, family }, settings, today }: NoticePageProps) {
  const { name, givenName, grade, school, score, support } = notice;
  const date = (value: string) => day(value, family.locale, "long");
  const text = noticeText(settings.notices, language, levelOf(notice))?.replaceAll("{name}", () => givenName);
  return (
    <article class="card paper" lang={new Intl.Locale(family.locale).language} dir="auto">
      <header>
        <h2>{words.title}</h2>
        <p class="soft">
          {settings.districtName} · {school} · {date(notice.sentOn ?? today)}
        </p>
        {settings.simulated && <p class="hint">{family.simulated}</p>}
      </header>
      <div class="stack tight">
        <p>
          <b>{words.to(name)}</b> ({family.grade(grade)})
        </p>
        <p class="own-words" dir="auto">
          {text}
        </p>
      </div>
      <div class="stack tight">
        <h3>
          {words.result}, {family.seasons[score.season].toLowerCase()} {schoolYearLabel(score.year)}:{" "}
          {words.levels[levelOf(notice)]}
        </h3>
        {score.provisional && <p>{family.provisional[score.awaits[0]!]}</p>}
        <MeasureTable screenings={[score]} words={family} />
      </div>
      {(support.length > 0 || score.risk !== "low") && (
        <section class="stack tight">
          <h3>{words.support}</h3>
          {support.map(({ programme, tier, from, to, checkEveryWeeks, leader, group }) => (
            <p key={`${group.id} ${from}`}>
              <b>{programme}</b>
              {leader && ` (${leader})`}. {words.phase(tier, date(from), date(to), checkEveryWeeks)}
            </p>
          ))}
          {support.length === 0 && [1, 2].map((line) => <div key={line} class="write-on" />)}
        </section>
      )}
      <div class="signatures">
        {words.signatures
          .flatMap((label) => [label, words.date])
          .map((label, index) => (
            <div key={index}>
              <div class="write-on" />
              <span class="hint">{label}</span>
            </div>
          ))}
      </div>
    </article>
  );
}

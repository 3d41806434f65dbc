import { LEVELS, type RiskCounts, type ScreeningScore } from "../../../functions/contract/screening.ts";
import { Badge, Figure, Notice } from "../components/panels.tsx";
import "../styles/reports.css";
import { linkTo } from "../shell/links.ts";
import { count, percent, whole } from "../wording/numbers.ts";
import { RISKS } from "../wording/screening.ts";
import { type Levels, screened, shareAt, withLevel } from "./risk-counts.ts";

export function RiskBar({ counts }: { counts: Levels }) {
  if (withLevel(counts) === 0)
    return <span class="hint">{counts.noNorm > 0 ? "No cuts, so no levels" : "Not screened yet"}</span>;
  return (
    <div
      class="risk-bar"
      role="img"
      aria-label={LEVELS.map((level) => `${RISKS[level].label} ${percent(shareAt(counts, level))}`).join(", ")}
    >
      {LEVELS.filter((level) => counts[level] > 0).map((level) => (
        <span key={level} data-risk={level} style={{ flexGrow: counts[level] }}>
          <b>{percent(shareAt(counts, level))}</b>
        </span>
      ))}
    </div>
  );
}

export function RiskLegend() {
  return (
    <>
      {LEVELS.map((level) => (
        <span key={level} class="key">
          <i data-risk={level} />
          {RISKS[level].label}
        </span>
      ))}
    </>
  );
}

/** `linkOf` leads to the students behind a count, where there is such a list. */
export function RiskFigures({ counts, linkOf }: { counts: RiskCounts; linkOf?: (status: string) => string }) {
  const value = (status: string, students: number) =>
    linkOf && students > 0 ? <a href={linkOf(status)}>{whole(students)}</a> : whole(students);
  const expected = screened(counts) + counts.notScreened;
  return (
    <dl class="figures">
      {LEVELS.map((level) => (
        <Figure
          key={level}
          label={
            <span class="key">
              <i data-risk={level} />
              {RISKS[level].label}
            </span>
          }
          value={value(level, counts[level])}
        />
      ))}
      {counts.noNorm > 0 && (
        <Figure label="No level" value={value("no-norm", counts.noNorm)}>
          Risk is not known
        </Figure>
      )}
      <Figure label="Not screened" value={value("not-screened", counts.notScreened)}>
        {expected > 0 && `${whole(screened(counts))} of ${whole(expected)} done`}
        {counts.excused > 0 && `, ${whole(counts.excused)} excused`}
      </Figure>
    </dl>
  );
}

export function RiskBadge({ score }: { score: ScreeningScore }) {
  return (
    <>
      <Badge {...RISKS[score.risk]} />
      {score.provisional && <span class="hint"> provisional</span>}
    </>
  );
}

export function ProvisionalNotice({
  counts: { provisional, incomplete },
  among,
}: {
  counts: RiskCounts;
  among: { school?: string; class?: string };
}) {
  if (provisional === 0) return null;
  const unheard = provisional - incomplete;
  const levels = (students: number) => count(students, "risk level is", "risk levels are");
  return (
    <Notice tone="warn" action={unheard > 0 && <a href={linkTo("/review/", among)}>Review them</a>}>
      {unheard > 0 && `${levels(unheard)} provisional until someone has listened. `}
      {incomplete > 0 && `${levels(incomplete)} provisional until the measures that are due have been given.`}
    </Notice>
  );
}

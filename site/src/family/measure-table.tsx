import type { ScreeningScore } from "../../../functions/contract/screening.ts";
import type { TaskMeasure } from "../../../functions/contract/tasks.ts";
import { goalValue, measureValue } from "../wording/screening.ts";
import type { FamilyWords } from "./family-words.ts";

/** In a family's words. A district's own measure keeps the name that it was given. */
export function measureName(
  { measure, name }: { measure: string; name: string },
  { measures, languages }: FamilyWords,
): string {
  const [id, other] = measure.split("_") as [TaskMeasure, (keyof typeof languages)?];
  return [measures[id] ?? name, other && languages[other]].filter(Boolean).join(", ");
}

/** Each measure in each of these windows, beside its goal. */
export function MeasureTable({ screenings, words }: { screenings: ScreeningScore[]; words: FamilyWords }) {
  const all = screenings.toReversed().flatMap(({ measures }) => measures);
  const rows = [...new Map(all.map((each) => [each.measure, each])).values()];
  const cell = ({ measures }: ScreeningScore, id: string) => {
    const { value, cuts } = measures.find(({ measure }) => measure === id) ?? {};
    return (
      <>
        <b>{value === undefined ? "–" : measureValue(id, value)}</b>{" "}
        {cuts?.goal !== undefined && (
          <span class="hint">
            ({words.goalIs} {goalValue(id, cuts.goal)})
          </span>
        )}
      </>
    );
  };
  return (
    <section class="stack tight">
      <table class="compact">
        <thead>
          <tr>
            <th scope="col">{words.measure}</th>
            {screenings.map(({ season }) => (
              <th key={season} scope="col">
                {words.seasons[season]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.measure}>
              <th scope="row">{measureName(row, words)}</th>
              {screenings.map((score) => (
                <td key={score.season}>{cell(score, row.measure)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="hint">
        {words.units} <Basis score={screenings.at(-1)!} words={words} />
      </p>
    </section>
  );
}

function Basis({ score: { measures }, words }: { score: ScreeningScore; words: FamilyWords }) {
  const counted = measures.filter((each) => each.counted);
  if (counted.length === 0) return null;
  const list = (items: string[]) => new Intl.ListFormat(words.locale).format([...new Set(items)]);
  return (
    <>
      {words.basis(
        list(counted.map((each) => measureName(each, words))),
        list(counted.map(({ cuts }) => words.sources[cuts!.origin])),
      )}
    </>
  );
}

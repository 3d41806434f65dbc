import { type Season, seasonBefore } from "../../../functions/contract/calendar.ts";
import type { Moves } from "../../../functions/contract/report-figures.ts";
import { LEVELS } from "../../../functions/contract/screening.ts";
import { Card } from "../components/panels.tsx";
import type { Column } from "../components/table-rows.ts";
import { Table } from "../components/table.tsx";
import { whole } from "../wording/numbers.ts";
import { RISKS, SEASONS } from "../wording/screening.ts";

const DIRECTIONS = { better: 1, same: 0, worse: -1 };
type Direction = keyof typeof DIRECTIONS;

function moved(moves: Moves, direction: Direction): number {
  const steps = LEVELS.flatMap((from, before) =>
    LEVELS.map((to, after) => (Math.sign(after - before) === DIRECTIONS[direction] ? moves[from][to] : 0)),
  );
  return steps.reduce((total, students) => total + students);
}

interface Place {
  name: string;
  href: string;
  moves?: Moves;
}

interface MovesProps {
  season: Season;
  moves: Moves | undefined;
  /** The schools or classes that it is made of. */
  parts?: { header: string; places: Place[] };
  onExport?: () => Promise<void>;
}

export function MovesCard({ season, moves, parts, onExport }: MovesProps) {
  if (!moves) return null;
  const before = seasonBefore(season);
  const places = parts?.places.filter((place) => place.moves) ?? [];
  const tally = (header: string, direction: Direction): Column<Place> => ({
    header,
    isNumber: true,
    value: (place) => moved(place.moves!, direction),
  });
  return (
    <Card
      title={`From ${before} to ${season}`}
      about={`Of the students with a level in both windows, ${whole(moved(moves, "better"))} moved to less risk, ${whole(moved(moves, "worse"))} to more, and ${whole(moved(moves, "same"))} stayed.`}
    >
      <div class="columns moves">
        <Table
          name="Moves between levels"
          look="compact heat-map"
          rows={LEVELS}
          onExport={onExport}
          columns={[
            { header: `In ${before}`, value: (from) => RISKS[from].label, rank: (from) => LEVELS.indexOf(from) },
            ...LEVELS.map((to, after) => ({
              header: `${SEASONS[season]}: ${to}`,
              value: (from: typeof to) => moves[from][to],
              cell: (from: typeof to) => (
                <span class="cell" data-move={Math.sign(after - LEVELS.indexOf(from))}>
                  {whole(moves[from][to])}
                </span>
              ),
            })),
          ]}
        />
        {parts && places.length > 1 && (
          <Table
            name={`Moves by ${parts.header.toLowerCase()}`}
            look="compact"
            rows={places}
            onExport={onExport}
            columns={[
              { header: parts.header, value: ({ name }) => name, cell: ({ name, href }) => <a href={href}>{name}</a> },
              tally("To less risk", "better"),
              tally("Stayed", "same"),
              tally("To more risk", "worse"),
            ]}
          />
        )}
      </div>
    </Card>
  );
}

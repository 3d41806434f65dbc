import { z } from "zod";
import { Grade, Season } from "./calendar.ts";
import { HIGHEST_OWN_SCORE, MeasureId } from "./measures.ts";

/** The norms give no percentile beyond the 10th and the 90th. */
const CutPoint = z.number().min(10).max(90);
const CutPoints = z.object({ highRiskBelow: CutPoint, someRiskBelow: CutPoint });

const Score = z.number().min(0).max(HIGHEST_OWN_SCORE);

/** Low risk from the goal, high risk below the cut. Where lower is better: low risk up to the goal, high above the cut. */
export const Cuts = z.object({
  goal: Score.optional(),
  cut: Score.optional(),
  origin: z.enum(["district", "norms", "dibels"]),
  /** The origin, in words. */
  source: z.string(),
});
export type Cuts = z.infer<typeof Cuts>;

/** A cell of the district's table, which takes the place of the default. With no goal, the measure has no cuts there. */
export const CutRow = Cuts.omit({ origin: true }).extend({
  measure: MeasureId,
  grade: Grade,
  season: Season,
  source: z.string().trim().max(120).optional(),
});
export type CutRow = z.infer<typeof CutRow>;

type Cell = Pick<CutRow, "measure" | "grade" | "season">;
export const sameCell = (a: Cell, b: Cell) => a.measure === b.measure && a.grade === b.grade && a.season === b.season;

/** `rows` take the place of those of their cells. */
export function withCuts(table: CutRow[] = [], rows: CutRow[]): CutRow[] {
  return [...table.filter((earlier) => !rows.some((row) => sameCell(row, earlier))), ...rows];
}

/** What turns a window's scores into a risk level. */
export const LevelRules = z.object({
  /** The percentiles of the norms at which passages are cut. */
  cutPoints: CutPoints,
  /**
   * The cuts of cells that the district has not set. `standard`, if absent: the norms for passages and DIBELS's for the
   * rest. `dibels`: DIBELS's for passages too. `norms-only`: the norms for passages, and no other cuts.
   */
  preset: z.enum(["standard", "dibels", "norms-only"]).optional(),
  cuts: z.array(CutRow).max(1300).optional(),
  /** `median` if absent, `worst`, or the measure that decides wherever it is due. */
  rule: MeasureId.optional(),
  /** The measures that every student should have. For a grade and window that is not here: those with default cuts. */
  due: z
    .array(z.object({ grade: Grade, season: Season, measures: z.array(MeasureId).max(30) }))
    .max(42)
    .optional(),
});
export type LevelRules = z.infer<typeof LevelRules>;

import { mean, median, min } from "simple-statistics";
import type { PhonicsCategory } from "../../contract/knowledge.ts";
import { MEASURES } from "../../contract/measures.ts";
import type { ClassRow, SmallGroup } from "../../contract/reports.ts";
import type { Named } from "../../contract/schools.ts";
import { sum } from "../../maths/numbers.ts";
import { practiceWords } from "../tracing/practice-words.ts";
import { namedSkill, TAUGHT_SKILLS } from "./skills.ts";

/** What comes before reading text, in teaching order. Rapid naming is not taught. */
const EARLY = ["letter-names", "segmentation", "letter-sounds", "nonsense-sounds", "nonsense-words"] as const;

/** In teaching order: the later ones build on the earlier, and speed matters only once words are read right. */
const NEEDS: Named[] = [
  ...EARLY.map((id) => ({ id, name: MEASURES[id].name })),
  ...TAUGHT_SKILLS.map(namedSkill),
  { id: "accuracy", name: "Reading words accurately" },
  { id: "fluency", name: "Fluency" },
];

const MOST_GROUPS = 4;
/** A group's cost is its squared spread of levels in these units, which are about a quarter of a child's pace. */
const LEVEL_UNIT = 0.25;
/** Added for each child who has an earlier need than the group's, or does not have the group's at all. */
const MISFIT = { laterNeed: 1, notTheirNeed: 2.5 };
const BEST_SIZE = { least: 3, most: 6 };

/** What a group's cost depends on. Each is a sum over its children, so a move is priced without going through them again. */
interface Sums {
  size: number;
  levels: number;
  squares: number;
  /** If it were taught each of NEEDS. */
  misfits: number[];
}

interface Child extends Sums {
  row: ClassRow;
  level: number;
}

const NOBODY: Sums = { size: 0, levels: 0, squares: 0, misfits: NEEDS.map(() => 0) };

const isAtRisk = (score?: { risk: string }) => score?.risk === "high" || score?.risk === "some";
export const paceOf = ({ latest, screening }: ClassRow) => latest?.wcpm ?? screening?.wcpm;

function needsOf({ skills, screening }: ClassRow): string[] {
  const { measures = [], band } = screening ?? {};
  const isWeakIn = (id: string) => isAtRisk(screening) && isAtRisk(measures.find(({ measure }) => measure === id));
  const weakSkills = TAUGHT_SKILLS.filter((_, index) => skills[index]?.status === "not-yet-known");
  const isSlow = isWeakIn("passage");
  // One reading is often too little to name a skill, and such a child needs a group all the same.
  const missesWords = weakSkills.length > 0 || band === "frustration" || (band === "marginal" && isSlow);
  const needs = [
    ...EARLY.filter(isWeakIn),
    ...weakSkills,
    ...(missesWords ? ["accuracy"] : []),
    ...(isSlow ? ["fluency"] : []),
  ];
  return needs.length === 0 && isAtRisk(screening) ? ["accuracy"] : needs;
}

/** log(WCPM + 10), since ten words matter more at 10 than at 100. Those who read no text yet lie below, by their goals. */
function levelOf(row: ClassRow): number | undefined {
  const wcpm = paceOf(row);
  if (wcpm !== undefined) return Math.log(wcpm + 10);
  const shares = (row.screening?.measures ?? []).flatMap(({ measure, value, cuts }) =>
    cuts?.goal && measure !== "rapid-naming" ? Math.min(1, value / cuts.goal) : [],
  );
  return shares.length > 0 ? Math.log(2 + 8 * mean(shares)) : undefined;
}

function childOf(row: ClassRow, needs: string[], level: number): Child {
  const misfits = NEEDS.map(({ id }) =>
    needs[0] === id ? 0 : needs.includes(id) ? MISFIT.laterNeed : MISFIT.notTheirNeed,
  );
  return { row, level, size: 1, levels: level / LEVEL_UNIT, squares: (level / LEVEL_UNIT) ** 2, misfits };
}

function exchanged(group: Sums, coming: Sums, going: Sums): Sums {
  return {
    size: group.size + coming.size - going.size,
    levels: group.levels + coming.levels - going.levels,
    squares: group.squares + coming.squares - going.squares,
    misfits: group.misfits.map((misfit, need) => misfit + coming.misfits[need]! - going.misfits[need]!),
  };
}

const sumsOf = (children: Child[]) => children.reduce((group, child) => exchanged(group, child, NOBODY), NOBODY);

function sharedNeed({ misfits }: Sums): Named {
  return NEEDS[misfits.indexOf(Math.min(...misfits))]!;
}

function costOf({ size, levels, squares, misfits }: Sums): number {
  if (size === 0) return Infinity;
  const offSize = Math.max(0, BEST_SIZE.least - size, size - BEST_SIZE.most);
  return squares - levels ** 2 / size + min(misfits) + offSize ** 2;
}

/** The first move of one child, or exchange of two, that makes a pair of groups better. */
function improved(one: Child[], other: Child[]): [Child[], Child[]] | undefined {
  const [ofOne, ofOther] = [sumsOf(one), sumsOf(other)];
  const before = costOf(ofOne) + costOf(ofOther);
  // In a class too large for small groups, exchanges would cost much time and gain little.
  const partners = other.length > 2 * BEST_SIZE.most ? [] : other;
  for (const going of one) {
    for (const coming of [undefined, ...partners]) {
      const after =
        costOf(exchanged(ofOne, coming ?? NOBODY, going)) + costOf(exchanged(ofOther, going, coming ?? NOBODY));
      if (after >= before - 1e-9) continue;
      return [
        [...one.filter((child) => child !== going), ...(coming ? [coming] : [])],
        [...other.filter((child) => child !== coming), going],
      ];
    }
  }
  return undefined;
}

/** Even groups by level, then local search. */
function partition(byLevel: Child[], count: number): Child[][] {
  const start = (group: number) => Math.round((group * byLevel.length) / count);
  const groups = Array.from({ length: count }, (_, group) => byLevel.slice(start(group), start(group + 1)));
  const pairs = groups.flatMap((_, one) =>
    [...groups.keys()].filter((other) => other !== one).map((other) => [one, other] as const),
  );
  for (let hasMoved = true; hasMoved;) {
    hasMoved = false;
    for (const [one, other] of pairs) {
      const better = improved(groups[one]!, groups[other]!);
      if (better) [groups[one], groups[other], hasMoved] = [...better, true];
    }
  }
  return groups;
}

/** Slow readers practise the words that are learned by sight, and inaccurate ones their shakiest skill. */
function wordsFor(needId: string, rows: ClassRow[]): string[] {
  if (EARLY.some((id) => id === needId)) return [];
  const masteries = TAUGHT_SKILLS.map((_, index) => sum(rows.map(({ skills }) => skills[index]?.mastery ?? 0)));
  const shakiest = TAUGHT_SKILLS[masteries.indexOf(Math.min(...masteries))]!;
  const skill: PhonicsCategory =
    needId === "fluency" ? "other" : (TAUGHT_SKILLS.find((id) => id === needId) ?? shakiest);
  return practiceWords(skill, median(rows.map(({ grade }) => grade)));
}

/** Three or four groups of a like level and need, or fewer for a few children, lowest first. Each who has a need is in one. */
export function suggestGroups(rows: ClassRow[]): SmallGroup[] {
  const levels = rows.flatMap((row) => levelOf(row) ?? []);
  const typical = levels.length > 0 ? median(levels) : 0;
  const children = rows
    .map((row) => ({ row, needs: needsOf(row) }))
    .filter(({ needs }) => needs.length > 0)
    .map(({ row, needs }) => childOf(row, needs, levelOf(row) ?? typical))
    .sort((a, b) => a.level - b.level);
  if (children.length === 0) return [];
  const fewest = Math.min(MOST_GROUPS - 1, Math.ceil(children.length / 4));
  const counts = [1, 2, 3, MOST_GROUPS].filter((count) => count >= fewest && count <= children.length);
  const tried = counts.map((count) => partition(children, count));
  const costs = tried.map((groups) => sum(groups.map(sumsOf).map(costOf)) + groups.length);
  return tried[costs.indexOf(Math.min(...costs))]!.map((group) => group.sort((a, b) => a.level - b.level))
    .sort((a, b) => mean(a.map(({ level }) => level)) - mean(b.map(({ level }) => level)))
    .map((group) => {
      const [need, members] = [sharedNeed(sumsOf(group)), group.map(({ row }) => row)];
      return {
        need,
        students: members.map(({ id, name }) => ({ id, name })),
        practiceWords: wordsFor(need.id, members),
      };
    });
}

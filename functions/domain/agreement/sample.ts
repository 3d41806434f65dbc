import { type Random, shuffled } from "../../maths/random.ts";

/** Each item's place among those of its kind, from 0. */
function turnsOf<Item>(items: Item[], kindOf: (item: Item) => string): Map<Item, number> {
  return new Map([...Map.groupBy(items, kindOf).values()].flatMap((own) => own.map((item, turn) => [item, turn])));
}

/** One of each kind, then a second of each, and so on. */
export function inTurns<Item>(items: Item[], kindOf: (item: Item) => string): Item[] {
  const turns = turnsOf(items, kindOf);
  return [...Map.groupBy(items, (item) => turns.get(item)).values()].flat();
}

/**
 * The order in which to draw readings: at random, with each grade of each school taking turns, and no child twice until
 * every child has been drawn once. `drawn` has the student of each reading that the check already holds.
 */
export function drawingOrder<Item extends { studentId: string; stratum: string }>(
  items: Item[],
  drawn: string[],
  random: Random,
): Item[] {
  const mixed = shuffled(random, items);
  const ownTurns = turnsOf(mixed, ({ studentId }) => studentId);
  const earlier = Map.groupBy(drawn, (studentId) => studentId);
  const rounds = Map.groupBy(mixed, (item) => ownTurns.get(item)! + (earlier.get(item.studentId)?.length ?? 0));
  return [...rounds].sort(([a], [b]) => a - b).flatMap(([, own]) => inTurns(own, ({ stratum }) => stratum));
}

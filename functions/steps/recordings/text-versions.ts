import type { PassageRecord } from "../../domain/district/passage-record.ts";
import { canHear } from "../../engine/languages/packs.ts";
import type { Ports } from "../../ports/ports.ts";
import type { Table } from "../../ports/table.ts";
import { allPassages, loadPassage } from "../district/passages.ts";

/** This version and those before it, newest first. */
export async function* versionsFrom(table: Table, passage: PassageRecord | undefined): AsyncIterable<PassageRecord> {
  for (
    let each = passage;
    each;
    each = each.version > 1 ? await loadPassage(table, each.id, each.version - 1) : undefined
  )
    yield each;
}

/** Each is scored to find the one that was read. */
const MOST_TEXTS = 4;

/**
 * The texts that a reading of that day may be of, oldest first: the one that stood as the day began, and those saved
 * since, which may have put right what was typed wrongly.
 */
export async function textsSince(table: Table, latest: PassageRecord, day: string): Promise<PassageRecord[]> {
  const texts: PassageRecord[] = [];
  for await (const version of versionsFrom(table, latest)) {
    if (!texts.some(({ text, task }) => text === version.text && task === version.task)) texts.unshift(version);
    if ((version.savedOn ?? "") < day) break;
  }
  return [texts[0]!, ...texts.slice(1).slice(1 - MOST_TEXTS)];
}

/** Among today's texts, or else those that they have replaced since. Generated forms are too alike to tell apart. */
export async function recognizePassage(
  ports: Ports,
  samples: Float32Array,
  day: string,
): Promise<PassageRecord | undefined> {
  async function among(passages: PassageRecord[]) {
    if (passages.length === 0) return undefined;
    const [assessor, texts] = [await ports.assessor(), passages.map(({ text }) => text)];
    const index = await assessor.recognize(samples, texts);
    return index === undefined ? undefined : passages[index];
  }
  const current = (await allPassages(ports.table)).filter(
    (each) => !each.archived && !each.generated && canHear(each.language),
  );
  const replaced = async (latest: PassageRecord) =>
    (await textsSince(ports.table, latest, day)).filter(({ text }) => text !== latest.text).slice(0, 1);
  return (await among(current)) ?? among((await Promise.all(current.map(replaced))).flat());
}

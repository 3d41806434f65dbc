import { hash } from "node:crypto";
import type { PassageDraft } from "../../contract/passages.ts";
import { Refusal } from "../../contract/route.ts";
import { plainName } from "../../domain/district/ids.ts";
import type { PassageRecord, StoredPassage } from "../../domain/district/passage-record.ts";
import { STARTER_SET } from "../../domain/district/starter/starter-set.ts";
import { noticeLanguage } from "../../engine/languages/notice-language.ts";
import { packOf } from "../../engine/languages/packs.ts";
import type { Table } from "../../ports/table.ts";
import { notFound } from "./access.ts";
import { compareNames } from "./names.ts";
import { earlierPassages, passages } from "./records.ts";

/** Releases before 0.3.0 stored neither a language nor how a starter text is used. */
async function completed(stored: StoredPassage): Promise<PassageRecord> {
  if (stored.language) return { ...stored, language: stored.language };
  return { ...STARTER_SET.get(stored.id), ...stored, language: await noticeLanguage(stored.text, stored.task) };
}

/** The latest version, unless one is named. */
export async function loadPassage(table: Table, id: string, version?: number): Promise<PassageRecord | undefined> {
  if (version === 1 && STARTER_SET.has(id)) return STARTER_SET.get(id);
  const latest = (await table.get(passages, { id })) ?? STARTER_SET.get(id);
  const isLatest = version === undefined || latest?.version === version;
  const stored = isLatest ? latest : await table.get(earlierPassages, { id, version });
  return stored && completed(stored);
}

const inListOrder = (a: PassageRecord, b: PassageRecord) =>
  Number(a.starter) - Number(b.starter) || (a.grade ?? 0) - (b.grade ?? 0) || compareNames(a.title, b.title);

let startersInOrder: PassageRecord[] | undefined;

/** The latest version of each, archived ones too. */
export async function allPassages(table: Table): Promise<PassageRecord[]> {
  const stored = await Promise.all((await table.all(passages, {})).map(completed));
  const storedIds = new Set(stored.map(({ id }) => id));
  startersInOrder ??= [...STARTER_SET.values()].sort(inListOrder);
  const all = [...stored.sort(inListOrder), ...startersInOrder.filter(({ id }) => !storedIds.has(id))];
  // Comparing hundreds of titles is slow, and they are in order unless the district has changed one of them.
  return stored.some(({ starter }) => starter) ? all.sort(inListOrder) : all;
}

export async function checkedDraft({ title, text, task, grade, language, use }: PassageDraft) {
  const problem = packOf(language).textProblem(text);
  if (problem) throw new Refusal("invalid", problem);
  language ??= await noticeLanguage(text, task);
  return { title, text, task, grade, language, use, wordCount: packOf(language).printedWords(text).length };
}

export function titled(title: string, among: PassageRecord[]): PassageRecord | undefined {
  const wanted = plainName(title);
  return among.find((passage) => !passage.archived && plainName(passage.title) === wanted);
}

/** Manifests and file names find a text by its title, so no two in use may share one. */
function titleTaken(title: string): Refusal {
  return new Refusal(
    "conflict",
    `There is already a text called "${title}". Choose another title, or archive that one.`,
  );
}

/** `known` is all the district's texts, for a caller that has them already. */
export async function addPassage(
  table: Table,
  draft: PassageDraft,
  about: Pick<PassageRecord, "authorId" | "savedOn"> = {},
  known?: PassageRecord[],
): Promise<PassageRecord> {
  const fields = await checkedDraft(draft);
  known ??= await allPassages(table);
  if (titled(draft.title, known)) throw titleTaken(draft.title);
  // Two who add a title at once choose the same id, and the second is refused.
  const id = hash("sha256", `${known.length} ${plainName(draft.title)}`).slice(0, 16);
  const passage = { ...fields, ...about, id, version: 1, starter: false, archived: false };
  await table.update(passages, { id }, (taken) => {
    if (taken) throw titleTaken(draft.title);
    return passage;
  });
  return passage;
}

export async function updatePassage(
  table: Table,
  id: string,
  change: (latest: PassageRecord) => Promise<PassageRecord>,
): Promise<PassageRecord> {
  const updated = await table.update(passages, { id }, async (latest = STARTER_SET.get(id)) => {
    if (!latest) return undefined;
    const before = await completed(latest);
    const after = await change(before);
    const isNewlyListed = !after.archived && (before.archived || plainName(before.title) !== plainName(after.title));
    if (isNewlyListed && titled(after.title, await allPassages(table))) throw titleTaken(after.title);
    if (after.version !== before.version) await table.put(earlierPassages, before);
    return after;
  });
  if (!updated) throw notFound("passage");
  return completed(updated);
}

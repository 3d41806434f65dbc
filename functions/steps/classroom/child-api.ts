import type { ChildForm, childRoutes, Stage } from "../../contract/classroom.ts";
import { Refusal } from "../../contract/route.ts";
import { type Task, TASKS } from "../../contract/tasks.ts";
import { isRecent } from "../../domain/classroom/attempt.ts";
import { type Card, recordingIdOfTake, type Take } from "../../domain/classroom/card.ts";
import { nextStep } from "../../domain/classroom/standing.ts";
import { printedCopy } from "../../domain/district/passage-record.ts";
import type { Api, Ports } from "../../ports/ports.ts";
import { loadPassage } from "../district/passages.ts";
import { loadSettings } from "../district/settings.ts";
import { promptOf } from "../uploads/upload-api.ts";
import type { Child } from "./admit.ts";
import { deliverReading, logUse } from "./deliver.ts";
import { cards } from "./records.ts";
import { loadStandings } from "./standings.ts";

const hasEnded = () => new Refusal("forbidden", "This card has ended. Ask your teacher.");
const nothingToRead = () => new Refusal("conflict", "There is nothing of that kind to read now.");

/** The code is checked again as the card is written, since the teacher may have ended it meanwhile. */
async function changeOpenCard(ports: Ports, child: Child, change: (card: Card) => Promise<Card>): Promise<Card> {
  const changed = await ports.table.update(cards, child.card, (card) => {
    if (!child.isOpen || card?.code !== child.code) throw hasEnded();
    return change(card);
  });
  return changed!;
}

function atStage(card: Card, stage: Stage, now: Date): Card {
  const { page } = card;
  const at = now.toISOString();
  return { ...card, page: { stage, at, since: page?.stage === stage && isRecent(page.at, now) ? page.since : at } };
}

async function newTake(ports: Ports, card: Card, recordingId: string, task: Task): Promise<Take> {
  const [{ standings }, { timeZone }] = await Promise.all([loadStandings(ports, card), loadSettings(ports.table)]);
  const standing = standings.find(({ assignment, next }) => next && assignment.task === task);
  const passage = standing && (await loadPassage(ports.table, standing.next!));
  if (!passage) throw nothingToRead();
  return {
    recordingId,
    assignmentId: standing.assignment.id,
    passageId: passage.id,
    passageVersion: passage.version,
    recordedTime: ports.now().toLocaleTimeString("sv-SE", { timeZone }),
    heldAt: ports.now().toISOString(),
  };
}

async function formOf(ports: Ports, { passageId, passageVersion }: Take): Promise<ChildForm> {
  const { task, text, language } = (await loadPassage(ports.table, passageId, passageVersion))!;
  const { given, items } = TASKS[task];
  if (given === "printed" || items === "list") return { task, lines: printedCopy(text, language) };
  const { path } = await promptOf(ports, passageId);
  return { task, lines: [], promptUrl: await ports.objects.downloadUrl("records", path, { contentType: "audio/wav" }) };
}

export const childApi: Api<typeof childRoutes, Child> = {
  async checkIn(ports, { child, body: { stage, holds } }) {
    const now = ports.now();
    const held = new Set(holds.map((key) => recordingIdOfTake(child.student.id, key)));
    const { page } = child.card;
    if (child.isOpen && !(page && isRecent(page.at, now))) await logUse(ports, child, "checkIn");
    const renewed = (current: Card) => ({
      ...current,
      takes: current.takes.map((take) => (held.has(take.recordingId) ? { ...take, heldAt: now.toISOString() } : take)),
    });
    // A child may finish the reading that was under way when the card ended.
    if (!child.isOpen && held.size > 0) await ports.table.update(cards, child.card, (card) => card && renewed(card));
    const card = await changeOpenCard(ports, child, async (current) => atStage(renewed(current), stage, now));
    return { firstName: child.student.givenName, next: nextStep((await loadStandings(ports, card)).standings) };
  },

  async beginReading(ports, { child, body: { takeKey, task } }) {
    const recordingId = recordingIdOfTake(child.student.id, takeKey);
    const takeIn = ({ takes }: Card) => takes.find((take) => take.recordingId === recordingId);
    const card = await changeOpenCard(ports, child, async (current) => {
      const take = takeIn(current) ?? (await newTake(ports, current, recordingId, task));
      if (take.isAnnounced) throw nothingToRead();
      await logUse(ports, child, "beginReading", { passageId: take.passageId });
      return { ...atStage(current, "reading", ports.now()), takes: [...new Set([...current.takes, take])] };
    });
    return formOf(ports, takeIn(card)!);
  },

  deliverReading: (ports, { child, body }) => deliverReading(ports, child, body),
};

import { schoolYearOf } from "../../contract/calendar.ts";
import type { PassageDetail, PassageDraft, passageRoutes } from "../../contract/passages.ts";
import { type Caller, Refusal } from "../../contract/route.ts";
import { mergeChange } from "../../domain/district/merge-change.ts";
import { isKeptBack, type PassageRecord, printedCopy } from "../../domain/district/passage-record.ts";
import { planFor, seasonOn } from "../../domain/district/settings.ts";
import type { Api, Ports } from "../../ports/ports.ts";
import { notFound } from "./access.ts";
import { importPassages } from "./import-passages.ts";
import { addPassage, allPassages, checkedDraft, loadPassage, updatePassage } from "./passages.ts";
import { settingsToday, today } from "./settings.ts";

function mayEdit({ role, staffId }: Caller, { authorId }: PassageRecord): boolean {
  return role === "district-admin" || authorId === staffId;
}

function draftIn(fields: Partial<PassageDraft>): PassageDraft {
  const { title, text, task, grade, language, use } = fields as PassageDraft;
  return { title, text, task, grade, language, use };
}

/** Says of a text whether it is kept back today. */
async function summarizer(ports: Ports) {
  const { settings, today: day } = await settingsToday(ports);
  const plan = planFor(settings, schoolYearOf(day));
  const open = seasonOn(plan, day);
  return (passage: PassageRecord) => ({ ...passage, keptBack: isKeptBack(passage, plan, open) });
}

async function detailOf(ports: Ports, caller: Caller, passage: PassageRecord): Promise<PassageDetail> {
  return {
    ...(await summarizer(ports))(passage),
    editable: mayEdit(caller, passage),
    lines: printedCopy(passage.text, passage.language),
  };
}

export const passageApi: Api<typeof passageRoutes> = {
  listPassages: async (ports) => ({ passages: (await allPassages(ports.table)).map(await summarizer(ports)) }),

  async addPassage(ports, { caller, body }) {
    const about = { authorId: caller.staffId, savedOn: await today(ports) };
    return detailOf(ports, caller, await addPassage(ports.table, body, about));
  },

  importPassages: async (ports, { caller, body }) =>
    importPassages(ports.table, body, { authorId: caller.staffId, savedOn: await today(ports) }),

  async getPassage(ports, { caller, params, query }) {
    const passage = await loadPassage(ports.table, params.passageId, query.version);
    if (!passage) throw notFound("passage");
    return detailOf(ports, caller, passage);
  },

  async changePassage(ports, { caller, params, body }) {
    const savedOn = await today(ports);
    const updated = await updatePassage(ports.table, params.passageId, async (latest) => {
      if (!mayEdit(caller, latest)) {
        throw new Refusal(
          "forbidden",
          "Only its author or a district administrator can change this. Add a copy instead.",
        );
      }
      // As one value, since a field that is left out is cleared, and that too is a change.
      const stored = { draft: draftIn(latest) };
      const change = { draft: draftIn(body), seen: body.seen && { draft: draftIn(body.seen) } };
      const draft = await checkedDraft({ ...stored, ...mergeChange("this text", stored, change) }.draft);
      if (Object.entries(draft).every(([field, value]) => value === latest[field as keyof typeof draft])) return latest;
      const starter = latest.starter && draft.text === latest.text;
      return { ...latest, ...draft, savedOn, version: latest.version + 1, starter };
    });
    return detailOf(ports, caller, updated);
  },

  async archivePassage(ports, { params, body: { archived } }) {
    const updated = await updatePassage(ports.table, params.passageId, async (latest) => ({ ...latest, archived }));
    return (await summarizer(ports))(updated);
  },
};

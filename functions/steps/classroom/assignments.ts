import pMap from "p-map";
import { type Task, TASKS } from "../../contract/tasks.ts";
import type { Assignment } from "../../domain/classroom/card.ts";
import { itemsOf, spokenWords } from "../../domain/classroom/spoken-words.ts";
import { type PassageRecord, unreadTexts } from "../../domain/district/passage-record.ts";
import { seasonOn } from "../../domain/district/settings.ts";
import { placementOn, type StudentRecord } from "../../domain/district/student.ts";
import { canHear } from "../../engine/languages/packs.ts";
import { formsDue, stillDue } from "../../domain/reports/benchmarks.ts";
import type { Ports } from "../../ports/ports.ts";
import { allReadingsOf } from "../recordings/readings.ts";
import { recordingsOf } from "../recordings/student-recordings.ts";
import { classRows } from "../reports/class-report.ts";
import { periodOf } from "../reports/period.ts";
import { promptOf } from "../uploads/upload-api.ts";

/** A child who has not been heard in three tries needs a person, not a fourth. */
const MOST_SPARES = 2;

interface Wish {
  id: string;
  task: Task;
  forms: PassageRecord[];
  /** Of a screening: others that would count as the forms do. */
  spares?: PassageRecord[];
}

/** Says why the child's page cannot give a text, if it cannot. */
function obstacleFinder(ports: Ports) {
  const shipped = spokenWords();
  return async (text: PassageRecord): Promise<string | undefined> => {
    const { given, items } = TASKS[text.task];
    if (!canHear(text.language)) return "Earmark hears only English.";
    if (given === "printed") return undefined;
    if (items === "list") {
      return itemsOf(text.text).every((word) => shipped.has(word))
        ? undefined
        : "Earmark has no voice for these words.";
    }
    return (await promptOf(ports, text.id)).exists ? undefined : "Nobody has recorded this sentence on its page yet.";
  };
}

/**
 * What each student has yet to read: the chosen text, or else the forms due in the open window, or else the next
 * progress check of `checkedBy`.
 */
export async function assignmentsOf(
  ports: Ports,
  students: StudentRecord[],
  { texts, chosen, checkedBy }: { texts: PassageRecord[]; chosen?: PassageRecord; checkedBy?: Task },
): Promise<Assignment[][]> {
  const [{ plan, today }, rows] = await Promise.all([periodOf(ports, {}), classRows(ports, students)]);
  const season = seasonOn(plan, today);
  const obstacleTo = obstacleFinder(ports);

  return pMap(students, async (student, index) => {
    const [recordings, readings] = await Promise.all([
      recordingsOf(ports, student.id),
      allReadingsOf(ports.table, student.id),
    ]);
    const read = new Set(recordings.map(({ edits }) => edits.passageId));
    const { grade } = placementOn(student, today);
    const unread = (task: Task, level = grade) => unreadTexts(texts, plan, { task, grade: level }, read);

    // A spoiled reading is unconfirmed too, but is not waiting to count.
    const usable = readings.filter(({ unconfirmed, provisional }) => !(unconfirmed && provisional));

    function screening(): Wish[] {
      if (!season || student.flags.includes("exempt")) return [];
      const awaiting = usable.filter(
        ({ unconfirmed, recordedOn }) => unconfirmed && recordedOn >= plan.windows[season].from,
      );
      const due = stillDue(formsDue(texts, plan, { grade, season }), rows[index]!.screening, awaiting);
      return due.map(({ task, forms, spares }) => {
        // A form that the child has met would flatter them.
        const fresh = [...forms, ...spares].toSorted((a, b) => Number(read.has(a.id)) - Number(read.has(b.id)));
        return {
          id: `screening ${task}`,
          task,
          forms: fresh.slice(0, forms.length),
          spares: fresh.slice(forms.length),
        };
      });
    }

    function wishes(): Wish[] {
      const due = screening();
      if (chosen) {
        const own = due.find(({ forms, spares = [] }) => [...forms, ...spares].includes(chosen));
        const spares = own?.spares?.map((spare) => (spare === chosen ? own.forms[0]! : spare));
        return [{ id: `text ${chosen.id}`, task: chosen.task, forms: [chosen], spares }];
      }
      const isChecked = usable.some(({ task, recordedOn }) => task === checkedBy && recordedOn === today);
      if (due.length > 0 || !checkedBy || isChecked) return due;
      return [{ id: `check ${checkedBy}`, task: checkedBy, forms: unread(checkedBy).slice(0, 1) }];
    }

    async function assigned({ id, task, forms, spares }: Wish): Promise<Assignment> {
      const idsOf = (some: PassageRecord[]) => some.map((text) => text.id);
      const others = unread(task, forms[0]!.grade).filter((text) => !idsOf(forms).includes(text.id));
      // A sentence has no other form, and no score that a second hearing would flatter.
      const fallback = TASKS[task].items === "sentence" ? Array<PassageRecord>(MOST_SPARES).fill(forms[0]!) : others;
      const candidates = [...(spares ?? []), ...fallback].slice(0, MOST_SPARES);
      const offered = await pMap(candidates, async (text) => ((await obstacleTo(text)) ? [] : [text.id]));
      const live = (await pMap(forms, obstacleTo)).find(Boolean);
      const benchmarks = spares && idsOf([...forms, ...spares]);
      return { id, task, forms: idsOf(forms), spares: offered.flat(), benchmarks, live };
    }

    return pMap(
      wishes().filter(({ forms }) => forms.length > 0),
      assigned,
    );
  });
}

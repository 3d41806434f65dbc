import { isSameJson } from "../district/merge-change.ts";
import type { Edits, Step } from "./recording.ts";

const MOST_STEPS = 50;

type Field = Exclude<keyof Edits, "marks">;
const marksOn = ({ marks = [] }: Edits, word: number) => marks.filter((mark) => mark.word === word);

const TEXT: Field[] = ["passageId", "passageVersion", "passageRecognized"];
/** Listening may fill in the version after a person has chosen the passage, so these are turned together. */
const wholeText = (fields: Field[]) =>
  fields.some((field) => TEXT.includes(field)) ? [...new Set([...fields, ...TEXT])] : fields;

export function fieldsOf({ before, after }: Pick<Step, "before" | "after">): Field[] {
  const { marks: _, ...given } = { ...before, ...after };
  return wholeText(Object.keys(given) as Field[]);
}

export function wordsOf({ before, after }: Pick<Step, "before" | "after">): number[] {
  return [...new Set([...(before.marks ?? []), ...(after.marks ?? [])].map(({ word }) => word))];
}

/** Only what differs, so that taking it back leaves alone what others have changed since. */
export function differenceOf(before: Edits, after: Edits): Pick<Step, "before" | "after"> {
  const fields = wholeText(fieldsOf({ before, after }).filter((field) => !isSameJson(before[field], after[field])));
  const words = wordsOf({ before, after }).filter((word) => !isSameJson(marksOn(before, word), marksOn(after, word)));
  const sideOf = (edits: Edits): Edits => ({
    ...Object.fromEntries(fields.flatMap((field) => (edits[field] === undefined ? [] : [[field, edits[field]]]))),
    ...(words.length > 0 && { marks: words.flatMap((word) => marksOn(edits, word)) }),
  });
  return { before: sideOf(before), after: sideOf(after) };
}

export const isEmpty = (step: Pick<Step, "before" | "after">) => fieldsOf(step).length + wordsOf(step).length === 0;
export const changesText = (step: Step) => fieldsOf(step).includes("passageId");

const overlap = (a: Step, b: Step) =>
  fieldsOf(a).some((field) => fieldsOf(b).includes(field)) || wordsOf(a).some((word) => wordsOf(b).includes(word));

/** Steps from before their authors were kept go to the first person who acts. */
const adopted = (history: Step[], by: string) => history.map((step) => ({ by, ...step }));

/** Others can no longer take back what this step has overwritten, nor anything across a change of text. */
function withoutOvertaken(history: Step[], step: Step): Step[] {
  const isTextMoved = changesText(step) || history.some((each) => each.by !== step.by && changesText(each));
  return history.filter((each) => each.by === step.by || !(isTextMoved || overlap(each, step)));
}

export function withStep(history: Step[], step: Step & { by: string }): Step[] {
  const kept = adopted(history, step.by).filter(({ by, isUndone }) => by !== step.by || !isUndone);
  return [...withoutOvertaken(kept, step), step].slice(-MOST_STEPS);
}

export type Direction = "undo" | "redo";

/** The step that this person's undo or redo would turn. */
export function nextStep(history: Step[], staffId: string, direction: Direction): Step | undefined {
  const own = adopted(history, staffId).filter(({ by }) => by === staffId);
  return direction === "undo" ? own.findLast(({ isUndone }) => !isUndone) : own.find(({ isUndone }) => isUndone);
}

/** Takes a step back, or makes it again if it was taken back. */
export function turned({ edits, history }: { edits: Edits; history: Step[] }, step: Step) {
  const side = step.isUndone ? step.after : step.before;
  const words = wordsOf(step);
  const marks = [...(edits.marks ?? []).filter(({ word }) => !words.includes(word)), ...(side.marks ?? [])];
  const steps = adopted(history, step.by!).map((each) =>
    each.id === step.id ? { ...each, isUndone: !step.isUndone } : each,
  );
  return {
    edits: { ...edits, ...Object.fromEntries(fieldsOf(step).map((field) => [field, side[field]])), marks } as Edits,
    history: withoutOvertaken(steps, step),
  };
}

/** 0.1.0 and 0.2.0 kept each earlier state whole, with no author. */
export function stepsBetween(states: Edits[]): Step[] {
  const steps = states.slice(1).map((after, place) => ({ id: String(place), ...differenceOf(states[place]!, after) }));
  return steps.filter((step) => !isEmpty(step));
}

export const studentsIn = (history: Step[]) =>
  history.flatMap(({ before, after }) => [before.studentId, after.studentId]).filter((id) => id !== undefined);

/** The steps before one that is dropped may rest on it, so they go too. */
export function withoutStudent(history: Step[], studentId: string): Step[] {
  return history.slice(history.findLastIndex((step) => studentsIn([step]).includes(studentId)) + 1);
}

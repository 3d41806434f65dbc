import { TASKS } from "../../contract/tasks.ts";
import { STARTER_SET } from "../district/starter/starter-set.ts";

export const itemsOf = (text: string) => text.toLowerCase().split(/\s+/).filter(Boolean);

/** The words that the shipped voice has said: those of the starter forms that are heard a word at a time. */
export function spokenWords(): Set<string> {
  const forms = [...STARTER_SET.values()].filter(
    ({ task }) => TASKS[task].given === "spoken" && TASKS[task].items === "list",
  );
  return new Set(forms.flatMap(({ text }) => itemsOf(text)));
}

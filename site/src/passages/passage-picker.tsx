import { useState } from "preact/hooks";
import type { PassageSummary } from "../../../functions/contract/passages.ts";
import { TASKS } from "../../../functions/contract/tasks.ts";
import { api } from "../api/client.ts";
import { Select } from "../components/fields.tsx";
import { Problem } from "../components/states.tsx";
import { useLoad } from "../components/use-load.ts";
import { TASK_NAMES } from "../wording/marks.ts";
import { gradeName } from "../wording/people.ts";
import { dotted } from "../wording/phrases.ts";
import { LANGUAGE_NAMES } from "../wording/tasks.ts";

const KINDS = Object.keys(TASK_NAMES);

/** The district's own come before the starter set, and passages before word lists and sentences. */
const inOrder = (a: PassageSummary, b: PassageSummary) =>
  Number(a.starter) - Number(b.starter) || KINDS.indexOf(a.task) - KINDS.indexOf(b.task);

export const usePassages = (keys: unknown[] = []) =>
  useLoad(async () => (await api("listPassages")).passages.toSorted(inOrder), keys);

/** A form's title says all of this already. */
export const passageLabel = ({ title, grade, task, language, use, generated }: PassageSummary) =>
  generated
    ? title
    : dotted([
        title,
        grade !== undefined && gradeName(grade),
        TASKS[task].items !== "prose" && TASK_NAMES[task],
        language !== "english" && LANGUAGE_NAMES[language],
        use === "benchmark" && "benchmark",
      ]);

/** The hundreds of generated forms are shown a task at a time, and everything else together. */
export const shelfOf = ({ generated, task }: PassageSummary) => (generated ? task : "");

export function ShelfChoice(props: { texts: PassageSummary[]; chosen: string; onChoose: (shelf: string) => void }) {
  const tasks = new Set(props.texts.filter(({ generated }) => generated).map(({ task }) => task));
  return (
    <Select
      label="Choose from"
      blank="Passages and your own texts"
      options={[...tasks].map((task) => [task, `${TASK_NAMES[task]}: forms`])}
      chosen={props.chosen}
      onChoose={props.onChoose}
    />
  );
}

interface PickerProps {
  chosen?: string;
  blank?: string;
  label?: string;
  /** Leaves out the benchmark texts whose window is not open. */
  forNewReading?: boolean;
}

/** The form field `passageId`, which is required unless `blank` says what leaving it out means. */
export function PassagePicker({ chosen, blank, label = "What was read", forNewReading }: PickerProps) {
  const { data = [], error } = usePassages([chosen]);
  const [picked, setShelf] = useState<string>();
  const offered = data.filter(
    ({ id, archived, keptBack }) => id === chosen || !(archived || (forNewReading && keptBack)),
  );
  const shelf = picked ?? offered.filter(({ id }) => id === chosen).map(shelfOf)[0] ?? "";
  return (
    <>
      <ShelfChoice texts={offered} chosen={shelf} onChoose={setShelf} />
      <Select
        label={label}
        name="passageId"
        required={!blank || shelf !== ""}
        blank={shelf ? "Choose a form" : (blank ?? "Choose a passage")}
        chosen={chosen}
        options={offered.filter((text) => shelfOf(text) === shelf).map((text) => [text.id, passageLabel(text)])}
      />
      <Problem error={error} />
    </>
  );
}

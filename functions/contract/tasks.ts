import { z } from "zod";

// oxfmt-ignore
export const Task = z.enum([
  "passage", "sentence", "word-list", "repeat",
  "letter-names", "letter-sounds", "nonsense-words", "segmentation", "rapid-naming",
]);
export type Task = z.infer<typeof Task>;

/** The scores that a screening can use, each from one task. A district may add its own, which people score. */
// oxfmt-ignore
export const TaskMeasure = z.enum([
  "passage", "passage-accuracy", "word-list",
  "letter-names", "letter-sounds", "nonsense-sounds", "nonsense-words", "segmentation", "rapid-naming",
]);
export type TaskMeasure = z.infer<typeof TaskMeasure>;

/** The fields of a `Tally` that a measure can be. `wcpm` counts whole items, whatever they are. */
export type TallyField = "wcpm" | "accuracy" | "soundsPerMinute" | "secondsTaken";

export interface TaskDefinition {
  /** Running text that may be left unfinished, one sentence that is tried whole, or items that stand alone. */
  items: "prose" | "sentence" | "list";
  /** Whether the child sees the items or hears them. */
  given: "printed" | "spoken";
  /** What earns credit. */
  unit: "word" | "letter" | "sound";
  /** The answer is a letter's or a digit's name, not its sound. */
  asksNames?: true;
  /** A child who is stuck for longer has made an error. */
  waitSeconds: number;
  /** How long the clock runs from the first answer. Without it, the clock runs until the child has finished. */
  limitSeconds?: number;
  /** Whether the items of a skipped line are errors. In a list they are neither right nor wrong. */
  countsSkippedLines: boolean;
  /** Nothing right in the first line ends the task at 0. */
  discontinues: boolean;
  measures: Partial<Record<TaskMeasure, TallyField>>;
  /** Whether it tells the student models which words and letter-sounds a child can read. */
  isReadingEvidence: boolean;
  /** Its texts are also made for one child, to settle which phonics skills they have. */
  checksSkills?: true;
  /** Earmark's marks count only once a person has confirmed them, unless the district's own check has earned them trust. */
  marksAreSuggestions: boolean;
}

const READING = {
  given: "printed",
  unit: "word",
  waitSeconds: 3,
  limitSeconds: 60,
  countsSkippedLines: true,
  discontinues: false,
  measures: {},
  isReadingEvidence: true,
  marksAreSuggestions: false,
} as const;

const LIST = { ...READING, items: "list", countsSkippedLines: false, discontinues: true } as const;
const EARLY = { ...LIST, marksAreSuggestions: true } as const;

export const TASKS: Record<Task, TaskDefinition> = {
  passage: {
    ...READING,
    items: "prose",
    discontinues: true,
    measures: { passage: "wcpm", "passage-accuracy": "accuracy" },
  },
  sentence: { ...READING, items: "sentence" },
  "word-list": { ...LIST, waitSeconds: 5, checksSkills: true, measures: { "word-list": "wcpm" } },
  repeat: { ...READING, items: "sentence", given: "spoken", isReadingEvidence: false },
  "letter-names": {
    ...EARLY,
    unit: "letter",
    asksNames: true,
    measures: { "letter-names": "wcpm" },
    isReadingEvidence: false,
  },
  "letter-sounds": { ...EARLY, unit: "letter", measures: { "letter-sounds": "wcpm" } },
  "nonsense-words": {
    ...EARLY,
    unit: "sound",
    measures: { "nonsense-sounds": "soundsPerMinute", "nonsense-words": "wcpm" },
  },
  segmentation: {
    ...EARLY,
    given: "spoken",
    unit: "sound",
    measures: { segmentation: "soundsPerMinute" },
    isReadingEvidence: false,
  },
  "rapid-naming": {
    ...EARLY,
    unit: "letter",
    asksNames: true,
    limitSeconds: undefined,
    measures: { "rapid-naming": "secondsTaken" },
    isReadingEvidence: false,
  },
};

import type { PassageDetail, Use } from "../../../functions/contract/passages.ts";
import type { Language } from "../../../functions/contract/score.ts";
import type { Task } from "../../../functions/contract/tasks.ts";
import { api } from "../api/client.ts";
import type { Answers } from "../components/answers.ts";
import { DialogForm } from "../components/dialog.tsx";
import { Input, Select, TextArea } from "../components/fields.tsx";
import { optionsOf, TASK_NAMES } from "../wording/marks.ts";
import { GRADES } from "../wording/people.ts";
import { LANGUAGE_NAMES } from "../wording/tasks.ts";

export const USES: Record<Use, string> = { benchmark: "Benchmark", monitoring: "Progress monitoring" };

/** The fields that a pasted text and imported ones share. */
export function TextKindFields({ passage }: { passage?: PassageDetail }) {
  return (
    <>
      <Select label="Kind" name="task" options={optionsOf(TASK_NAMES)} chosen={passage?.task} />
      <Select label="Grade level" name="grade" blank="Any grade" options={GRADES} chosen={passage?.grade} />
      <Select label="Use" name="use" blank="Any use" options={optionsOf(USES)} chosen={passage?.use} />
    </>
  );
}

export const textKindOf = ({ text, number, optional }: Answers) => ({
  task: text<Task>("task"),
  grade: number("grade"),
  use: optional<Use>("use"),
});

/** Adds a passage, or edits the one that it is given. Somebody else's is copied instead. */
export function PassageDialog({
  passage,
  look,
  onSave,
}: {
  passage?: PassageDetail;
  look?: string;
  onSave: (passage: PassageDetail) => void;
}) {
  const [label, title] = !passage
    ? ["Paste a passage", "Paste a passage"]
    : passage.editable
      ? ["Edit", "Edit the passage"]
      : ["Make a copy", "Your own copy"];
  async function save(answers: Answers) {
    const { text, optional } = answers;
    const body = {
      title: text("title"),
      text: text("text"),
      language: optional<Language>("language"),
      ...textKindOf(answers),
    };
    // A changed English text is noticed afresh. Any other keeps its language, which letters and short lists do not show.
    if (body.language === "english" && passage?.language === "english" && body.text !== passage.text)
      body.language = undefined;
    onSave(
      await (passage?.editable
        ? api("changePassage", { params: { passageId: passage.id }, body: { ...body, seen: passage } })
        : api("addPassage", { body })),
    );
  }
  return (
    <DialogForm label={label} look={look} title={title} submit="Save passage" onSubmit={save}>
      <Input
        label="Title"
        name="title"
        required
        maxLength={120}
        defaultValue={passage && (passage.editable ? passage.title : `${passage.title} (copy)`)}
      />
      <TextArea
        label="Text"
        hint={
          passage?.editable
            ? "Past readings keep the text that was read, and their scores."
            : "Leave the title out. Keep the line breaks of the child's copy, so that a skipped line is noticed."
        }
        name="text"
        required
        rows={9}
        defaultValue={passage?.text}
      />
      <div class="columns narrow">
        <TextKindFields passage={passage} />
        <Select
          label="Language"
          name="language"
          blank="Let Earmark notice it"
          options={optionsOf(LANGUAGE_NAMES)}
          chosen={passage?.language}
        />
      </div>
    </DialogForm>
  );
}

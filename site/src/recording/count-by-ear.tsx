import type { EarScore } from "../../../functions/contract/recordings.ts";
import type { Answers } from "../components/answers.ts";
import { DialogForm } from "../components/dialog.tsx";
import { Input } from "../components/fields.tsx";

interface CountByEarProps {
  count?: EarScore;
  /** Absent where the time itself is the score. */
  limitSeconds?: number;
  onSave: (count: EarScore) => Promise<unknown>;
}

export function CountByEar({ count, limitSeconds, onSave }: CountByEarProps) {
  const save = ({ text }: Answers) =>
    onSave({
      wordsCorrect: Number(text("wordsCorrect")),
      errors: Number(text("errors")),
      seconds: Number(text("seconds")),
    });
  return (
    <DialogForm
      label={count ? "Change the count" : "Score it by ear"}
      title="Score it by ear"
      submit="Save score"
      onSubmit={save}
    >
      <Input
        label="Words read correctly"
        name="wordsCorrect"
        type="number"
        min={0}
        required
        defaultValue={count?.wordsCorrect.toString()}
      />
      <Input label="Errors" name="errors" type="number" min={0} required defaultValue={count?.errors.toString()} />
      <Input
        label="Seconds"
        hint={
          limitSeconds
            ? `${limitSeconds}, unless the child reached the end sooner.`
            : "From the first answer to the last."
        }
        name="seconds"
        type="number"
        min={1}
        max={600}
        required
        defaultValue={(count?.seconds ?? limitSeconds)?.toString()}
      />
    </DialogForm>
  );
}

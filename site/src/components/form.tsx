import type { ComponentChildren } from "preact";
import { answersOf, type Answers } from "./answers.ts";
import { Problem } from "./states.tsx";
import { toast } from "./toast.ts";
import { useAction } from "./use-action.ts";
import { useEffect } from "preact/hooks";

export interface FormProps {
  submit: string;
  onSubmit: (answers: Answers) => unknown;
  isDangerous?: boolean;
  onCancel?: () => void;
  children?: ComponentChildren;
}

/** A refused form keeps what was typed and says why. */
export function Form({ submit, onSubmit, isDangerous, onCancel, children }: FormProps) {
  const { run, isBusy, error } = useAction();
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        const answers = answersOf(event.currentTarget);
        if (!isBusy) run(() => onSubmit(answers));
      }}
    >
      {children}
      <Problem error={error} />
      <div class="row">
        <button class={`button ${isDangerous ? "danger" : "primary"}`} aria-disabled={isBusy}>
          {submit}
        </button>
        {onCancel && (
          <button type="button" class="button" onClick={onCancel}>
            Cancel
          </button>
        )}
      </div>
    </form>
  );
}

export function PrintButton({ look = "", children = "Print" }: { look?: string; children?: ComponentChildren }) {
  return (
    <button class={`button ${look}`} onClick={() => print()}>
      {children}
    </button>
  );
}

/** A button for a change that needs no form. It stays focusable while busy, so a keyboard keeps its place. */
export function ActionButton(props: { action: () => unknown; look?: string; children: ComponentChildren }) {
  const { run, isBusy, error } = useAction();
  useEffect(() => error && toast(error.message), [error]);
  return (
    <button
      type="button"
      class={`button ${props.look ?? ""}`}
      aria-disabled={isBusy}
      onClick={() => isBusy || run(props.action)}
    >
      {props.children}
    </button>
  );
}

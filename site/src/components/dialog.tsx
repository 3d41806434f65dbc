import { createPortal } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Form, type FormProps } from "./form.tsx";

interface DialogFormProps extends Omit<FormProps, "onCancel"> {
  /** The button that opens it. */
  label: string;
  /** Ends the button's name for a screen reader, where each row has such a button. */
  subject?: string;
  look?: string;
  title: string;
}

/** A button that opens a form in a dialog, which closes once the form is accepted. */
export function DialogForm({ label, subject, look = "", title, onSubmit, ...form }: DialogFormProps) {
  const [isOpen, setOpen] = useState(false);
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const close = () => dialog.current?.close();
  useLayoutEffect(() => dialog.current?.showModal(), [isOpen]);

  return (
    <>
      <button type="button" class={`button ${look}`} onClick={() => setOpen(true)}>
        {label}
        {subject && <span class="unseen"> {subject}</span>}
      </button>
      {/* Outside the opener, which may itself be in a form. */}
      {isOpen &&
        createPortal(
          <dialog ref={dialog} aria-labelledby={titleId} onClose={() => setOpen(false)}>
            <div class="stack">
              <h2 id={titleId}>{title}</h2>
              <Form
                {...form}
                onCancel={close}
                onSubmit={async (answers) => {
                  await onSubmit(answers);
                  close();
                }}
              />
            </div>
          </dialog>,
          document.body,
        )}
    </>
  );
}

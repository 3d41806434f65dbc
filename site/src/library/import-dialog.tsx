import type { PassagesImport } from "../../../functions/contract/passages.ts";
import { api } from "../api/client.ts";
import { base64Of } from "../api/files.ts";
import type { Answers } from "../components/answers.ts";
import { DialogForm } from "../components/dialog.tsx";
import { Input } from "../components/fields.tsx";
import { Notice } from "../components/panels.tsx";
import { count } from "../wording/numbers.ts";
import { TextKindFields, textKindOf } from "./passage-dialog.tsx";

export function ImportDialog({ onDone }: { onDone: (result: PassagesImport) => void }) {
  async function send(answers: Answers) {
    const files = answers.files("files").map(async (file) => ({ name: file.name, base64: await base64Of(file) }));
    onDone(await api("importPassages", { body: { ...textKindOf(answers), files: await Promise.all(files) } }));
  }
  return (
    <DialogForm label="Import many" title="Import many texts" submit="Import" onSubmit={send}>
      <Input
        label="Files"
        hint="A text file for each, named by its title. Or a CSV or Excel table with the columns title and text, and perhaps grade, kind, use and language."
        name="files"
        type="file"
        accept=".txt,.csv,.tsv,.xlsx"
        multiple
        required
      />
      <div class="columns narrow">
        <TextKindFields />
      </div>
    </DialogForm>
  );
}

export function ImportResult({ added, unchanged, problems }: PassagesImport) {
  const foreign = added.filter(({ language }) => language !== "english").map(({ title }) => title);
  return (
    <Notice tone={problems.length > 0 ? "warn" : "good"}>
      <p>
        Added {count(added.length, "text")}.{unchanged > 0 && ` Already here: ${unchanged}.`}
        {foreign.length > 0 && ` Not in English, so scored by a person: ${foreign.join(", ")}.`}
        {problems.length > 0 && " These were left out:"}
      </p>
      {problems.map(({ place, message }) => (
        <p key={place}>
          <strong>{place}:</strong> {message}
        </p>
      ))}
    </Notice>
  );
}

import { useState } from "preact/hooks";
import type { Answers } from "../components/answers.ts";
import { Checks, Input } from "../components/fields.tsx";
import { Form } from "../components/form.tsx";
import { Card, Notice } from "../components/panels.tsx";
import { saveFile } from "../api/save-file.ts";
import { PassagePicker } from "../passages/passage-picker.tsx";
import { today } from "../wording/dates.ts";
import { count } from "../wording/numbers.ts";
import { BatchProgress, interruptedUpload } from "./batch-progress.tsx";
import type { Batch } from "./batch.ts";
import { DropZone } from "./drop-zone.tsx";
import type { ChosenFile } from "./dropped-files.ts";
import { bundlesOf, likelyManifests, sortOut } from "./sort-files.ts";

const EXAMPLE_MANIFEST =
  "audio,student,passage,date\r\nroom-12/recording-001.m4a,004217,The title of the passage,2027-01-15\r\n";

export function ManyFiles({ timeZone }: { timeZone: string }) {
  const [chosen, setChosen] = useState<ChosenFile[]>([]);
  const [batch, setBatch] = useState<Batch>();
  if (batch) return <BatchProgress batch={batch} onBack={() => setBatch(undefined)} />;

  const { recordings, lists, others } = sortOut(chosen);
  const interrupted = interruptedUpload();
  const start = ({ all, optional }: Answers) =>
    setBatch({
      bundles: bundlesOf(
        recordings,
        lists.filter(({ path }) => all("manifests").includes(path)),
      ),
      defaults: { passageId: optional("passageId"), recordedOn: optional("recordedOn") },
    });
  // A file chosen again, such as a corrected manifest, takes the place of the earlier one.
  const add = (files: ChosenFile[]) =>
    setChosen([
      ...chosen.filter(
        (old) =>
          !files.some(({ path, file }) => path === old.path && (lists.includes(old) || file.size === old.file.size)),
      ),
      ...files,
    ]);

  return (
    <>
      {interrupted && (
        <Notice tone="warn">
          <strong>Your last upload stopped</strong> after {interrupted}. Choose the same files again, and only the
          missing ones are sent.
        </Notice>
      )}
      <DropZone title="Drop recordings or a whole folder here" onFiles={add}>
        Hundreds at a time are fine. Include a manifest if you have one.
      </DropZone>
      {recordings.length > 0 ? (
        <Card
          title={`${count(recordings.length, "recording")} ready`}
          about={
            others.length > 0 && `${count(others.length, "other file")} will be left out, such as ${others[0]?.path}.`
          }
        >
          <Form
            submit={`Upload ${count(recordings.length, "recording")}`}
            onSubmit={start}
            onCancel={() => setChosen([])}
          >
            {lists.length > 0 && (
              <Checks
                legend="Manifests"
                name="manifests"
                options={lists.map(({ path }) => [path, path])}
                chosen={likelyManifests(lists).map(({ path }) => path)}
              />
            )}
            <div class="columns narrow">
              <div>
                <PassagePicker label="Passage, where none is named" blank="Let Earmark recognize it" />
              </div>
              <Input label="Date, where none is named" name="recordedOn" type="date" max={today(timeZone)} />
            </div>
          </Form>
        </Card>
      ) : (
        chosen.length > 0 && <Notice tone="warn">There is no recording among those files yet.</Notice>
      )}
      <Card title="How Earmark knows who read what">
        <div class="columns narrow">
          <div class="stack tight">
            <h3>From the file's name</h3>
            <p class="small soft">
              Put in the student number, the passage's title and the date:{" "}
              <code>004217_The Lost Kite_2027-01-15.m4a</code>
            </p>
          </div>
          <div class="stack tight">
            <h3>Or from a manifest</h3>
            <p class="small soft">
              A CSV or Excel list with the columns audio, student, passage and date. Each folder can have its own.
            </p>
            <p>
              <button class="button small" onClick={() => saveFile("manifest.csv", EXAMPLE_MANIFEST)}>
                Download an example
              </button>
            </p>
          </div>
          <div class="stack tight">
            <h3>It never guesses</h3>
            <p class="small soft">
              A file with no student or date waits in <a href="/recordings/?list=tray">the tray</a> until you say. A
              file sent twice counts once.
            </p>
          </div>
        </div>
      </Card>
    </>
  );
}

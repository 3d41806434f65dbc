import { useState } from "preact/hooks";
import type { RosterImport } from "../../../functions/contract/rosters.ts";
import { api } from "../api/client.ts";
import { sendFile } from "../api/files.ts";
import type { Answers } from "../components/answers.ts";
import { Check, Input, Select } from "../components/fields.tsx";
import { Form } from "../components/form.tsx";
import { Card, PageHeader, Progress } from "../components/panels.tsx";
import { Loaded } from "../components/states.tsx";
import type { Column } from "../components/table-rows.ts";
import { Table } from "../components/table.tsx";
import { useLoad } from "../components/use-load.ts";
import { badgeColumn } from "../shell/columns.tsx";
import { param } from "../shell/links.ts";
import { moment } from "../wording/dates.ts";
import { IMPORT_STATUSES, ImportView } from "./import-view.tsx";
import { importLink, InboxNotice } from "./inbox-notice.tsx";

const HISTORY: Column<RosterImport>[] = [
  {
    header: "Started",
    value: ({ startedAt }) => startedAt,
    cell: ({ id, startedAt }) => (
      <a href={importLink(id)}>
        <time>{moment(startedAt)}</time>
      </a>
    ),
  },
  { header: "Files", value: ({ fileNames }) => fileNames.join(", ") },
  { header: "From", value: ({ source }) => (source === "inbox" ? "The inbox" : "This site") },
  badgeColumn("Status", ({ status }) => IMPORT_STATUSES[status]),
];

const HINTS = {
  roster:
    "OneRoster 1.1 or 1.2 (the zip, or its CSV files), School Data Sync, Clever, or a CSV or Excel list with student number, name, grade, school and class.",
  scores:
    "A CSV or Excel list with student numbers and scores of any measure, such as an export of mCLASS or Acadience. Import the roster first.",
};

export function RosterScreen() {
  const importId = param("import");
  if (importId) return <ImportView importId={importId} />;
  return (
    <>
      <PageHeader
        title="Roster"
        about="Bring in students, classes and teachers. You see what would change before anything does."
      />
      <InboxNotice />
      <NewImport />
      <History />
    </>
  );
}

function NewImport() {
  const [kind, setKind] = useState<RosterImport["kind"]>("roster");
  const [sent, setSent] = useState<{ done: number; total: number }>();

  async function upload({ files, optional, isChecked }: Answers) {
    const chosen = files("files");
    const body = {
      kind,
      files: chosen.map(({ name, size }) => ({ name, bytes: size })),
      effectiveOn: optional("effectiveOn"),
      complete: isChecked("complete"),
    };
    const { importId, forms } = await api("startImport", { body });
    for (const [index, file] of chosen.entries()) {
      await sendFile(forms[index]!, file, (share) => setSent({ done: index + share, total: chosen.length }));
    }
    await api("previewImport", { params: { importId } });
    location.assign(importLink(importId));
  }

  return (
    <div class="card form-card">
      <Form submit="Preview the changes" onSubmit={(answers) => upload(answers).finally(() => setSent(undefined))}>
        <Select
          label="What to import"
          options={[
            ["roster", "A roster"],
            ["scores", "Scores given outside Earmark"],
          ]}
          onChoose={(next) => setKind(next as typeof kind)}
        />
        <Input label="Files" hint={HINTS[kind]} name="files" type="file" multiple required />
        {kind === "roster" && (
          <details>
            <summary>More choices</summary>
            <div class="stack">
              <Input label="Moves take effect on" hint="Today, if you leave it empty." name="effectiveOn" type="date" />
              <Check
                label="This list is complete"
                hint="For a plain list: students of its schools who are not on it have left."
                name="complete"
              />
            </div>
          </details>
        )}
        {sent && <Progress label="Uploading…" {...sent} />}
      </Form>
    </div>
  );
}

function History() {
  return (
    <Loaded from={useLoad(() => api("listImports"))}>
      {({ imports }) =>
        imports.length > 0 && (
          <Card title="Earlier imports">
            <Table name="Imports" rows={imports} columns={HISTORY} />
          </Card>
        )
      }
    </Loaded>
  );
}

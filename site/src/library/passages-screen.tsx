import { useState } from "preact/hooks";
import { STARTER_LABEL, type PassagesImport, type PassageSummary } from "../../../functions/contract/passages.ts";
import { PageHeader } from "../components/panels.tsx";
import { Empty, Loaded } from "../components/states.tsx";
import type { Column } from "../components/table-rows.ts";
import { Table } from "../components/table.tsx";
import { linkTo, param } from "../shell/links.ts";
import { QueryTabs } from "../shell/query-tabs.tsx";
import { optionsOf, TASK_NAMES } from "../wording/marks.ts";
import { gradeName } from "../wording/people.ts";
import { LANGUAGE_NAMES } from "../wording/tasks.ts";
import { ImportDialog, ImportResult } from "./import-dialog.tsx";
import { PassageDialog, USES } from "./passage-dialog.tsx";
import { ShelfChoice, shelfOf, usePassages } from "../passages/passage-picker.tsx";

const passageLink = (id: string) => linkTo("/passage/", { id });

const COLUMNS: Column<PassageSummary>[] = [
  { header: "Title", value: ({ title }) => title, cell: ({ id, title }) => <a href={passageLink(id)}>{title}</a> },
  {
    header: "Kind",
    value: ({ task, language }) => TASK_NAMES[task] + (language === "english" ? "" : ` (${LANGUAGE_NAMES[language]})`),
  },
  { header: "Use", value: ({ use }) => use && USES[use] },
  {
    header: "Level",
    value: ({ grade }) => (grade === undefined ? undefined : gradeName(grade)),
    rank: ({ grade }) => grade,
  },
  { header: "Words", isNumber: true, value: ({ wordCount }) => wordCount },
  { header: "Source", value: ({ starter }) => (starter ? "Starter set" : "Your district") },
];

export function PassagesScreen() {
  const showsArchived = param("show") === "archived";
  const [shelf, setShelf] = useState("");
  const [imported, setImported] = useState<PassagesImport>();
  return (
    <>
      <PageHeader
        title="Passages"
        about="Passages, word lists, sentences and early literacy forms for children to read."
        actions={
          <>
            <ImportDialog onDone={setImported} />
            <PassageDialog look="primary" onSave={({ id }) => location.assign(passageLink(id))} />
          </>
        }
      />
      {imported && <ImportResult {...imported} />}
      <QueryTabs label="Passages" name="show" options={optionsOf({ "": "In use", archived: "Archived" })} />
      <Loaded from={usePassages([imported])}>
        {(passages) => {
          const texts = passages.filter(({ archived }) => archived === showsArchived);
          const rows = texts.filter((text) => showsArchived || shelfOf(text) === shelf);
          if (texts.length === 0) return <Empty title={showsArchived ? "Nothing is archived" : "No passages yet"} />;
          return (
            <div class="card stack">
              {!showsArchived && (
                <div class="columns narrow">
                  <ShelfChoice texts={texts} chosen={shelf} onChoose={setShelf} />
                </div>
              )}
              <Table
                name="Passages"
                rows={rows}
                columns={COLUMNS}
                footer={rows.some(({ starter }) => starter) && `Starter set: ${STARTER_LABEL}`}
              />
            </div>
          );
        }}
      </Loaded>
    </>
  );
}

import { useState } from "preact/hooks";
import { type ImportAnswers, questionsIn } from "../../../functions/contract/import-choices.ts";
import type { RosterImport } from "../../../functions/contract/rosters.ts";
import { api } from "../api/client.ts";
import { ActionButton } from "../components/form.tsx";
import { Card, Notice, PageHeader, Progress } from "../components/panels.tsx";
import type { Labelled } from "../wording/labels.ts";
import { Loaded } from "../components/states.tsx";
import { useLoad } from "../components/use-load.ts";
import { dotted } from "../wording/phrases.ts";
import { Questions, Readings } from "./mapping.tsx";
import { Counts, Details } from "./preview.tsx";

export const IMPORT_STATUSES: Record<RosterImport["status"], Labelled> = {
  uploading: { label: "Not fully uploaded", tone: "neutral" },
  reading: { label: "Reading the files", tone: "note" },
  previewed: { label: "Waiting for you", tone: "warn" },
  applying: { label: "Applying the changes", tone: "note" },
  applied: { label: "Applied", tone: "good" },
  discarded: { label: "Discarded", tone: "neutral" },
  failed: { label: "Not imported", tone: "bad" },
};

const isWorking = ({ status }: RosterImport) => status === "reading" || status === "applying";

export function ImportView({ importId }: { importId: string }) {
  const params = { importId };
  const load = useLoad(() => api("getImport", { params }), [], isWorking);
  const [answers, setAnswers] = useState<ImportAnswers>({});
  function onAnswer(id: string, answer: string | undefined) {
    const { [id]: _, ...others } = answers;
    setAnswers(answer === undefined ? others : { ...others, [id]: answer });
  }
  async function previewAgain() {
    load.set(await api("answerImport", { params, body: { answers } }));
    setAnswers({});
  }
  // Until the preview shows what has been chosen, there is nothing to apply.
  const update = Object.keys(answers).length > 0 && (
    <ActionButton look="primary" action={previewAgain}>
      Update the preview
    </ActionButton>
  );
  return (
    <>
      <PageHeader
        trail={[["Roster", "/roster/"]]}
        title={load.data?.kind === "scores" ? "Import scores" : "Import a roster"}
        about={dotted([load.data?.preview?.format, load.data?.fileNames.join(", ")])}
      />
      <Loaded from={load}>
        {(current) => {
          const { status, message, progress, revision = 0 } = current;
          const preview = status === "reading" ? undefined : current.preview;
          const { mapping = [], blocker } = (status === "previewed" && preview) || {};
          const hasQuestions = questionsIn(mapping).length > 0;
          return (
            <>
              {hasQuestions && (
                <Card title="Earmark needs to know" about="Answer, and then update the preview.">
                  <Questions mapping={mapping} answers={answers} onAnswer={onAnswer} />
                </Card>
              )}
              <Card
                title={status === "previewed" && !blocker ? "Here is what would change" : IMPORT_STATUSES[status].label}
                about={status === "previewed" && "Nothing has changed yet."}
              >
                {message && <Notice tone={status === "failed" ? "bad" : "warn"}>{message}</Notice>}
                {isWorking(current) &&
                  (progress && status === "applying" ? (
                    <Progress label="You can leave this page, and the work goes on." {...progress} />
                  ) : (
                    <progress class="underway" aria-label="Working" />
                  ))}
                {blocker && <Notice tone="warn">{blocker}</Notice>}
                {preview && !blocker && <Counts preview={preview} kind={current.kind} />}
                {status === "previewed" && (
                  <div class="row">
                    {update ||
                      (!blocker && (
                        <ActionButton
                          look="primary"
                          action={() => api("applyImport", { params, query: { revision } }).then(load.set)}
                        >
                          Apply the changes
                        </ActionButton>
                      ))}
                    {current.source === "inbox" && !update && (
                      <ActionButton action={previewAgain}>Preview again</ActionButton>
                    )}
                    <ActionButton action={() => api("discardImport", { params }).then(load.set)}>Discard</ActionButton>
                  </div>
                )}
                {status === "applied" && current.kind === "scores" && (
                  <p>
                    They are on each student's page, and in the <a href="/school/">reports</a> once you choose their
                    year.
                  </p>
                )}
                {status === "applied" && current.kind === "roster" && (
                  <div class="row">
                    <a class="button primary" href="/upload/?files=many">
                      Upload recordings
                    </a>
                    <a class="button" href="/staff/">
                      Invite teachers
                    </a>
                    <a class="button" href="/students/">
                      See the students
                    </a>
                  </div>
                )}
                {!isWorking(current) && status !== "previewed" && status !== "applied" && (
                  <p>
                    <a class="button" href="/roster/">
                      Choose other files
                    </a>
                  </p>
                )}
              </Card>
              {preview && <Details preview={preview} />}
              {mapping.length > 0 && (
                <Card
                  title="How it is read"
                  about="What you say of columns and values is remembered for files with the same header."
                >
                  <Readings mapping={mapping} answers={answers} onAnswer={onAnswer} />
                  {update && <div class="row">{update}</div>}
                </Card>
              )}
            </>
          );
        }}
      </Loaded>
    </>
  );
}

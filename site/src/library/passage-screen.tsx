import { STARTER_LABEL } from "../../../functions/contract/passages.ts";
import { TASKS } from "../../../functions/contract/tasks.ts";
import { api } from "../api/client.ts";
import { ActionButton, PrintButton } from "../components/form.tsx";
import { Notice, PageHeader } from "../components/panels.tsx";
import { Loaded } from "../components/states.tsx";
import { useLoad } from "../components/use-load.ts";
import { PromptCard } from "../recorder/prompt-card.tsx";
import { linkHere, param } from "../shell/links.ts";
import type { ScreenProps } from "../shell/mount.tsx";
import { QueryTabs } from "../shell/query-tabs.tsx";
import { optionsOf, TASK_NAMES } from "../wording/marks.ts";
import { count } from "../wording/numbers.ts";
import { gradeName } from "../wording/people.ts";
import { dotted } from "../wording/phrases.ts";
import { LANGUAGE_NAMES } from "../wording/tasks.ts";
import { PassageDialog, USES } from "./passage-dialog.tsx";
import { PrintedCopy } from "./printed-copy.tsx";

export function PassageScreen({ me }: ScreenProps) {
  const params = { passageId: param("id") ?? "" };
  const load = useLoad(() => api("getPassage", { params, query: {} }));
  const isScorers = param("copy") === "scorer";
  return (
    <Loaded from={load}>
      {(passage) => (
        <>
          <div class="stack screen-only">
            <PageHeader
              trail={[["Passages", "/passages/"]]}
              title={passage.title}
              about={dotted([
                TASK_NAMES[passage.task],
                passage.grade !== undefined && gradeName(passage.grade),
                passage.use && USES[passage.use],
                count(passage.wordCount, TASKS[passage.task].unit === "letter" ? "item" : "word"),
                `version ${passage.version}`,
                passage.archived && "archived",
              ])}
              actions={
                <>
                  {me.staff.role === "district-admin" && (
                    <ActionButton
                      action={() =>
                        api("archivePassage", { params, body: { archived: !passage.archived } }).then(load.reload)
                      }
                    >
                      {passage.archived ? "Use it again" : "Archive"}
                    </ActionButton>
                  )}
                  <PassageDialog
                    passage={passage}
                    onSave={(saved) =>
                      saved.id === passage.id ? load.set(saved) : location.assign(linkHere({ id: saved.id }))
                    }
                  />
                  <PrintButton look="primary" />
                </>
              }
            />
            {passage.starter && (
              <Notice>
                <strong>Starter set.</strong> {STARTER_LABEL}
              </Notice>
            )}
            {passage.keptBack && (
              <Notice tone="warn">
                <strong>Kept for screening.</strong> Do not use it for practice or monitoring: a child who has read it
                will score too high.
              </Notice>
            )}
            {passage.language !== "english" && (
              <Notice>
                <strong>{LANGUAGE_NAMES[passage.language]}.</strong> Earmark hears only English, so a person scores
                readings of this text. They are reported apart from English ones.
              </Notice>
            )}
            {TASKS[passage.task].given === "spoken" && TASKS[passage.task].items === "sentence" && (
              <PromptCard key={passage.version} passage={passage} />
            )}
            <QueryTabs
              label="Copy"
              name="copy"
              options={optionsOf({ "": "Student's copy", scorer: "With directions and counts" })}
            />
          </div>
          <PrintedCopy passage={passage} isScorers={isScorers} />
        </>
      )}
    </Loaded>
  );
}

import { STANDARD } from "../../../functions/contract/agreement.ts";
import { type CheckReport, MOST_DRAWN, type TaskCheck } from "../../../functions/contract/check.ts";
import { Task, TASKS } from "../../../functions/contract/tasks.ts";
import { api } from "../api/client.ts";
import type { Answers } from "../components/answers.ts";
import { DialogForm } from "../components/dialog.tsx";
import { Check, Input, Select } from "../components/fields.tsx";
import { ActionButton } from "../components/form.tsx";
import { Notice, PageHeader } from "../components/panels.tsx";
import { Empty, Loaded } from "../components/states.tsx";
import { toast } from "../components/toast.ts";
import { useLoad } from "../components/use-load.ts";
import { MarkBlindLink } from "../lists/mark-blind-link.tsx";
import { AccuracyTabs } from "../models/accuracy-tabs.tsx";
import { param, useSetParams } from "../shell/links.ts";
import "../styles/check.css";
import { moment } from "../wording/dates.ts";
import { optionsOf, TASK_NAMES } from "../wording/marks.ts";
import { count } from "../wording/numbers.ts";
import { Disagreements } from "./disagreements.tsx";
import { TaskReport } from "./task-report.tsx";
import { STANDARD_IN_WORDS } from "../wording/agreement.ts";
import { STANDINGS } from "./wording.ts";

export function CheckScreen() {
  const setParams = useSetParams();
  const query = { checkId: param("check") };
  const report = useLoad(() => api("getCheck", { query }), [query]);
  const check = report.data?.check;

  async function draw({ number, text, isChecked }: Answers) {
    const body = {
      readings: number("readings"),
      task: Task.safeParse(text("task")).data,
      startsNewCheck: isChecked("fresh"),
    };
    const { drawn, live } = await api("drawSample", { body });
    toast(
      `Drew ${count(drawn, "reading")} to mark blind${live > 0 ? `, and ${count(live, "reading")} scored live` : ""}.`,
    );
    setParams({ check: undefined });
    report.reload();
  }

  return (
    <div class="stack check-report">
      <PageHeader
        title="Does Earmark agree with our scorers?"
        about={
          check && `${check.simulated ? "A simulated check" : "The agreement check"} begun on ${moment(check.checkId)}`
        }
        actions={
          <>
            {check && (
              <button class="button" onClick={() => print()}>
                Print
              </button>
            )}
            <DialogForm label="Draw a sample" look="primary" title="Draw a sample" submit="Draw" onSubmit={draw}>
              <p class="soft">
                Readings are drawn at random across grades and schools, and one in four goes to two people. Each takes
                about two minutes to mark.
              </p>
              <Input
                label="Readings of each task"
                name="readings"
                type="number"
                min={1}
                max={MOST_DRAWN}
                defaultValue={40}
                required
              />
              <Select label="Task" name="task" blank="Every task" options={optionsOf(TASK_NAMES)} />
              {check && !check.simulated && (
                <Check
                  label="Start a new check"
                  name="fresh"
                  hint="Otherwise these join the latest, while its models are in use."
                />
              )}
            </DialogForm>
          </>
        }
      />
      <AccuracyTabs />
      <MarkBlindLink key={check?.tasks.map(({ owed }) => owed).join()} />
      <Loaded from={report}>{(loaded) => <Report {...loaded} onChoose={setParams} onChange={report.set} />}</Loaded>
    </div>
  );
}

interface ReportProps extends CheckReport {
  onChoose: (params: Record<string, string>) => void;
  onChange: (report: CheckReport) => void;
}

function Report({ checkIds, check, onChoose, onChange }: ReportProps) {
  const shown = check?.tasks.find(({ task }) => task === param("task")) ?? check?.tasks[0];
  if (!check || !shown) {
    return (
      <Empty title="Check Earmark on your own children">
        Draw a sample, and your staff mark it without seeing Earmark's marks. The standard is {STANDARD_IN_WORDS}, on at
        least {STANDARD.students} children and {STANDARD.errors} errors.
      </Empty>
    );
  }
  const taskName = ({ task, standing }: TaskCheck) => `${TASK_NAMES[task]}: ${STANDINGS[standing].label.toLowerCase()}`;
  const others = check.tasks.filter((each) => each !== shown);
  return (
    <>
      {check.simulated && (
        <Notice tone="warn">
          <strong>Simulated.</strong> The children, the scorers and their marks are made up. It says nothing of
          Earmark's accuracy.
        </Notice>
      )}
      {!check.isCurrent && (
        <Notice tone="warn">
          {checkIds[0] === check.checkId
            ? "The models have changed since this check, and trust holds only for those that were checked. Draw a sample to check those in use."
            : "There is a later check."}
        </Notice>
      )}
      {others.length + checkIds.length > 1 && (
        <div class="row fields screen-only">
          {others.length > 0 && (
            <Select
              label="Task"
              options={check.tasks.map((each) => [each.task, taskName(each)])}
              chosen={shown.task}
              onChoose={(task) => onChoose({ task })}
            />
          )}
          {checkIds.length > 1 && (
            <Select
              label="Check"
              options={checkIds.map((id) => [id, moment(id)])}
              chosen={check.checkId}
              onChoose={(id) => onChoose({ check: id })}
            />
          )}
        </div>
      )}
      {TASKS[shown.task].marksAreSuggestions && (
        <Trust check={shown} canEarn={check.isCurrent && !check.simulated} onChange={onChange} />
      )}
      <TaskReport check={shown} />
      {others.length > 0 && <p class="hint">Also checked. {others.map(taskName).join(". ")}.</p>}
      {shown.disagreements.length > 0 && (
        <div class="screen-only">
          <Disagreements disagreements={shown.disagreements} hasAudio={!check.simulated} />
        </div>
      )}
    </>
  );
}

function Trust({
  check: { task, isTrusted, standing },
  canEarn,
  onChange,
}: { check: TaskCheck; canEarn: boolean } & Pick<ReportProps, "onChange">) {
  const set = async () => onChange(await api("setTrust", { params: { task }, body: { isTrusted: !isTrusted } }));
  const button = (
    <ActionButton look="small" action={set}>
      {isTrusted ? "Have a person confirm them" : "Let them count"}
    </ActionButton>
  );
  const hasEarned = canEarn && standing === "passed";
  return (
    <Notice action={(isTrusted || hasEarned) && button}>
      {isTrusted
        ? "Earmark's marks for new readings of this task count by themselves, until the models change or a check is failed."
        : `Earmark's marks for this task are suggestions, which a person confirms. ${hasEarned ? "It meets the standard, so" : "Once the models in use meet the standard,"} you may let those of new readings count by themselves.`}
    </Notice>
  );
}

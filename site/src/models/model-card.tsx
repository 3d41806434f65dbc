import {
  SHIPPED,
  type ModelKind,
  type FitStatus,
  type ModelResult,
  type ModelsOverview,
  type ModelSummary,
} from "../../../functions/contract/models.ts";
import { api } from "../api/client.ts";
import { DialogForm } from "../components/dialog.tsx";
import { Check, Select } from "../components/fields.tsx";
import { Badge, Card, Figure, Notice } from "../components/panels.tsx";
import type { Labelled, Option } from "../wording/labels.ts";
import { Loaded } from "../components/states.tsx";
import { useLoad } from "../components/use-load.ts";
import { recordingLink } from "../shell/links.ts";
import { moment } from "../wording/dates.ts";
import { TASK_NAMES } from "../wording/marks.ts";
import { count, decimal, listOf, percent, whole } from "../wording/numbers.ts";

export const FIT_STATUSES: Record<FitStatus, Labelled> = {
  published: { label: "Improved", tone: "good" },
  "awaiting-approval": { label: "Needs approval", tone: "warn" },
  approved: { label: "Accepted", tone: "good" },
  lapsed: { label: "Offer lapsed", tone: "neutral" },
  "no-gain": { label: "No better", tone: "neutral" },
  "too-little-data": { label: "Too little data", tone: "neutral" },
  unchanged: { label: "Nothing new", tone: "neutral" },
  failed: { label: "Failed", tone: "bad" },
  withheld: { label: "Held back", tone: "note" },
};

const PURPOSES: Record<ModelKind, string> = {
  tracing: "Works out which words and letter-sounds each child knows.",
  ratings: "Rates a reading from 1 to 7, as your staff would.",
  "passage-difficulty": "Evens out easy and hard passages in a child's progress.",
  calibration: "Decides whether a word was read rightly, as your staff's blind and reviewed marks have taught it.",
};

export function versionName({ versions, retired }: ModelSummary, version: string): string {
  const own = [...versions, ...retired].find((each) => each.version === version);
  return version === SHIPPED
    ? "The one that ships with Earmark"
    : `Your own, from ${own ? moment(own.night) : version}`;
}

export function ModelInUse({ model }: { model: ModelSummary }) {
  const [retired] = model.versions.length === 0 ? model.retired : [];
  return (
    <>
      <p>
        <b>In use:</b> {versionName(model, model.live)}
      </p>
      {retired && (
        <Notice tone="warn">
          <strong>Your own, from {moment(retired.night)}, has retired.</strong> It was fitted on an earlier Earmark's
          models, so it holds only for the readings that those scored. New readings and new marks can teach another.
        </Notice>
      )}
    </>
  );
}

export function ModelCard({
  model,
  latest,
  onChange,
}: {
  model: ModelSummary;
  latest?: ModelResult;
  onChange: (overview: ModelsOverview) => void;
}) {
  const { kind, name, live, versions, awaiting, minimumSample } = model;
  const others = [...versions.map(({ version }) => version), SHIPPED]
    .filter((version) => version !== live)
    .map((version): Option => [version, versionName(model, version)]);
  const makeLive = (version: string) => api("setLiveModel", { params: { kind }, body: { version } }).then(onChange);
  const rescoring = kind === "calibration" && (
    <Check
      label="Rescore every reading"
      hint="All that this version of Earmark scored, so that fall and spring stay comparable. Marks that people made stay. Earned trust holds only for the version that was checked."
      required
    />
  );

  return (
    <Card title={name} about={PURPOSES[kind]} actions={latest && <Badge {...FIT_STATUSES[latest.outcome]} />}>
      <ModelInUse model={model} />
      <p class="hint">{latest ? `At the last refit: ${latest.detail}` : `Needs ${minimumSample}.`}</p>
      {awaiting && (
        <Notice
          tone="warn"
          action={
            <DialogForm
              label="Preview"
              look="small"
              title="Use the new model?"
              submit="Accept it"
              onSubmit={() => makeLive(awaiting.version)}
            >
              <p>
                On {count(awaiting.comparison.students, "student")} whom it never saw, its error is{" "}
                {percent(1 - awaiting.comparison.candidate / awaiting.comparison.current)} lower than that of the one in
                use.
              </p>
              {kind === "calibration" && <CalibrationPreview version={awaiting.version} />}
              {rescoring}
            </DialogForm>
          }
        >
          A better one is waiting for you.
        </Notice>
      )}
      {others.length > 0 && (
        <p>
          <DialogForm
            label="Roll back"
            look="small"
            title={`Roll back: ${name}`}
            submit="Use this version"
            onSubmit={({ text }) => makeLive(text("version"))}
          >
            <Select
              label="Version"
              name="version"
              options={others}
              hint="After a rollback, a newer model waits for your approval."
            />
            {rescoring}
          </DialogForm>
        </p>
      )}
    </Card>
  );
}

function CalibrationPreview({ version }: { version: string }) {
  return (
    <Loaded from={useLoad(() => api("previewCalibration", { params: { version } }))}>
      {(preview) => (
        <>
          <p>
            <b>It changes:</b> {listOf(preview.tasks.map((task) => TASK_NAMES[task]))}.
          </p>
          <dl class="figures">
            <Figure label="Readings changed" value={whole(preview.readingsChanged)}>
              in a sample of {whole(preview.readings)}
            </Figure>
            <Figure label="Accuracy levels changed" value={whole(preview.bandsChanged)} />
            <Figure label="Mean WCPM" value={decimal(preview.meanWcpmAfter)}>
              now {decimal(preview.meanWcpmBefore)}
            </Figure>
          </dl>
          <p>
            {count(preview.wordsNowCorrect, "word")} would become correct, and {whole(preview.wordsNowErrors)} would
            become errors.
          </p>
          <ul aria-label="The largest changes">
            {preview.largestChanges.map(({ readingId, wcpmBefore, wcpmAfter }) => (
              <li key={readingId}>
                <a href={recordingLink(readingId)}>
                  A reading that goes from {whole(wcpmBefore)} to {whole(wcpmAfter)} WCPM
                </a>
              </li>
            ))}
          </ul>
        </>
      )}
    </Loaded>
  );
}

import { useState } from "preact/hooks";
import { MODEL_NAMES, type ModelResult, type Night } from "../../../functions/contract/models.ts";
import type { RatingsSummary } from "../../../functions/contract/ratings.ts";
import type { RatingScale } from "../../../functions/contract/score.ts";
import { api } from "../api/client.ts";
import { Select } from "../components/fields.tsx";
import { Card, PageHeader } from "../components/panels.tsx";
import { Empty, Loaded } from "../components/states.tsx";
import { type Column, figureColumn } from "../components/table-rows.ts";
import { Table } from "../components/table.tsx";
import { useLoad } from "../components/use-load.ts";
import { AccuracyTabs } from "../models/accuracy-tabs.tsx";
import { momentColumn } from "../shell/columns.tsx";
import { param, recordingLink, useSetParams } from "../shell/links.ts";
import { optionsOf, SCALES } from "../wording/marks.ts";
import { count, pValue, threePlaces, whole } from "../wording/numbers.ts";
import { Comparison } from "./comparison.tsx";
import { ExperimentTables } from "./experiment-tables.tsx";
import { RecordingFigures } from "./recording-figures.tsx";

export function ResearchScreen() {
  const recordingId = param("recording");
  if (recordingId) {
    return (
      <>
        <PageHeader
          title="For researchers"
          about="The measures behind one reading."
          trail={[["The reading", recordingLink(recordingId)]]}
        />
        <RecordingFigures recordingId={recordingId} />
      </>
    );
  }
  return (
    <>
      <PageHeader
        title="For researchers"
        about="The papers' experiments on your district's readings. For one reading's timing scores, open it and choose “For researchers”."
      />
      <DistrictFigures />
    </>
  );
}

type Fit = ModelResult & Pick<Night, "night">;

const LOSSES: Column<Fit>[] = [
  momentColumn("Night", ({ night }) => night),
  { header: "Model", value: ({ kind }) => MODEL_NAMES[kind] },
  { header: "Loss", value: ({ comparison }) => comparison?.metric },
  figureColumn("In use", ({ comparison }) => comparison?.current, threePlaces),
  figureColumn("Refitted", ({ comparison }) => comparison?.candidate, threePlaces),
  figureColumn("Students", ({ comparison }) => comparison?.students, whole),
  figureColumn("p", ({ comparison }) => comparison?.p, pValue),
];

function DistrictFigures() {
  return (
    <>
      <AccuracyTabs />
      <Loaded from={useLoad(() => api("getModels"))}>
        {({ experiments, nights }) => {
          const fits = nights.flatMap(({ night, results }) =>
            results.filter(({ comparison }) => comparison).map((fit) => ({ ...fit, night })),
          );
          return (
            <>
              {experiments ? (
                <ExperimentTables experiments={experiments} />
              ) : (
                <Empty title="The student models' experiments run with their first refit" />
              )}
              {fits.length > 0 && (
                <Card title="Each night's losses" about="On held-out students. Lower is better.">
                  <Table name="Nightly losses" look="compact" rows={fits} columns={LOSSES} />
                </Card>
              )}
            </>
          );
        }}
      </Loaded>
      <Loaded from={useLoad(() => api("getRatingsSummary"))}>
        {(rated) =>
          rated.students >= rated.studentsToCompare ? (
            <ChosenComparison summary={rated} />
          ) : (
            <Empty
              title={`Rate ${count(rated.studentsToCompare - rated.students, "more student")} to compare the nine rating methods`}
            />
          )
        }
      </Loaded>
    </>
  );
}

function ChosenComparison({ summary }: { summary: RatingsSummary }) {
  const setParams = useSetParams();
  const [rater, setRater] = useState("");
  const query = { scale: param<RatingScale>("scale"), rater: rater || undefined };
  const comparison = useLoad(() => api("compareRatingMethods", { query }), [query, summary]);
  return (
    <>
      <div class="row fields">
        <Select
          label="Scale"
          options={optionsOf(SCALES)}
          chosen={query.scale}
          onChoose={(scale) => setParams({ scale })}
        />
        <Select
          label="Predict the ratings of"
          blank="All raters, averaged"
          options={summary.raters.map((one) => [one.rater, `${one.rater} (${whole(one.recordings)})`])}
          onChoose={setRater}
        />
      </div>
      <Loaded from={comparison}>{(result) => <Comparison comparison={result} />}</Loaded>
    </>
  );
}

import { z } from "zod";
import { Experiments } from "./experiments.ts";
import { DISTRICT_ADMINS, Done, type Route } from "./route.ts";
import { Id } from "./schools.ts";
import { Task } from "./tasks.ts";

export const ModelKind = z.enum(["tracing", "ratings", "passage-difficulty", "calibration"]);
export type ModelKind = z.infer<typeof ModelKind>;

export const MODEL_NAMES: Record<ModelKind, string> = {
  tracing: "Knowledge tracing and word prediction",
  ratings: "Ratings",
  "passage-difficulty": "Passage difficulty",
  calibration: "Word verdict",
};

/** The version of every model until a district has one of its own. */
export const SHIPPED = "shipped";
/** In place of a version, on a rating that the demo made up. */
export const SIMULATED = "simulated";

/** A candidate against the live model on held-out students. Every metric is a loss: lower is better. */
export const Comparison = z.object({
  metric: z.string(),
  current: z.number(),
  candidate: z.number(),
  students: z.int(),
  /** One-tailed, from each student's gain. */
  p: z.number(),
});
export type Comparison = z.infer<typeof Comparison>;

export const FitStatus = z.enum([
  "published",
  "awaiting-approval",
  /** It waited for an administrator, and has since been accepted, or been overtaken by newer data. */
  "approved",
  "lapsed",
  "no-gain",
  "too-little-data",
  "unchanged",
  "failed",
  /** Better than the live model, but not published: the night is still running, or another fit failed. */
  "withheld",
]);
export type FitStatus = z.infer<typeof FitStatus>;

export const ModelResult = z.object({
  kind: ModelKind,
  outcome: FitStatus,
  /** A sentence for an administrator. */
  detail: z.string(),
  version: z.string().optional(),
  comparison: Comparison.optional(),
});
export type ModelResult = z.infer<typeof ModelResult>;

/** `night` is the time at which the run started. */
export const Night = z.object({
  night: z.string(),
  status: z.enum(["running", "finished", "failed"]),
  results: z.array(ModelResult),
});
export type Night = z.infer<typeof Night>;

export const ModelVersion = z.object({
  version: z.string(),
  night: z.string(),
  comparison: Comparison,
  /** Of Earmark's own models when it was fitted. A version from before 0.3.0 has none. */
  manifest: z.string().optional(),
});
export type ModelVersion = z.infer<typeof ModelVersion>;

/** An administrator's choice of a version. `by` is their name. */
export const ModelChange = z.object({
  at: z.string(),
  by: z.string(),
  action: z.enum(["approved", "rolled-back"]),
  version: z.string(),
});
export type ModelChange = z.infer<typeof ModelChange>;

export const ModelSummary = z.object({
  kind: ModelKind,
  name: z.string(),
  metric: z.string(),
  /** In words: "20 students and 5,000 words". */
  minimumSample: z.string(),
  live: z.string(),
  /** Versions that have been live, newest first. Any of them, or "shipped", can be made live again. */
  versions: z.array(ModelVersion),
  /** A better model that waits for an administrator: any calibration, and any model that has been rolled back. */
  awaiting: ModelVersion.optional(),
  /** Versions that were in use when Earmark's own models changed. They hold only for the readings scored before then. */
  retired: z.array(ModelVersion),
  /** Newest first. */
  changes: z.array(ModelChange),
});
export type ModelSummary = z.infer<typeof ModelSummary>;

export const ModelsOverview = z.object({
  models: z.array(ModelSummary),
  /** The last 30, newest first. */
  nights: z.array(Night),
  experiments: Experiments.extend({ night: z.string() }).optional(),
});
export type ModelsOverview = z.infer<typeof ModelsOverview>;

/** What a calibration would do to a sample of the district's readings. Accepting it rescores all of them. */
export const CalibrationPreview = z.object({
  version: z.string(),
  /** Those that it would mark differently, from which the sample is drawn. */
  tasks: z.array(Task),
  readings: z.int(),
  readingsChanged: z.int(),
  wordsNowCorrect: z.int(),
  wordsNowErrors: z.int(),
  bandsChanged: z.int(),
  meanWcpmBefore: z.number(),
  meanWcpmAfter: z.number(),
  largestChanges: z.array(
    z.object({ readingId: z.string(), studentId: z.string(), wcpmBefore: z.number(), wcpmAfter: z.number() }),
  ),
});
export type CalibrationPreview = z.infer<typeof CalibrationPreview>;

export const modelRoutes = {
  getModels: {
    method: "GET",
    path: "/api/models",
    summary: "The district's models, each night's results, and the comparison of the student models",
    roles: DISTRICT_ADMINS,
    audit: "none",
    response: ModelsOverview,
  },
  runNightly: {
    method: "POST",
    path: "/api/models/run",
    summary: "Start the nightly job now, in place of any that is running",
    roles: DISTRICT_ADMINS,
    response: Done,
  },
  setLiveModel: {
    method: "PUT",
    path: "/api/models/{kind}/live",
    summary: "Roll a model back, or accept one that waits. A change of calibration rescores every reading.",
    roles: DISTRICT_ADMINS,
    params: z.object({ kind: ModelKind }),
    body: z.object({ version: Id }),
    response: ModelsOverview,
  },
  previewCalibration: {
    method: "GET",
    path: "/api/models/calibration/{version}/preview",
    summary: "What a calibration would do to the district's scores",
    roles: DISTRICT_ADMINS,
    params: z.object({ version: Id }),
    response: CalibrationPreview,
  },
} as const satisfies Record<string, Route>;

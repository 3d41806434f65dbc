import { z } from "zod";
import { ALL_STAFF, DISTRICT_ADMINS, type Route } from "./route.ts";
import { RatingScale } from "./score.ts";
import { RecordingId } from "./uploads.ts";

export const LOWEST_RATING = 1;
export const HIGHEST_RATING = 7;

const points = z.number().min(LOWEST_RATING).max(HIGHEST_RATING);

/** One person's judgement of one recording, from 1 (poor) to 7 (excellent). */
export const Judgement = z.object({
  overall: points,
  accuracy: points.optional(),
  fluency: points.optional(),
  prosody: points.optional(),
});
export type Judgement = z.infer<typeof Judgement>;

/** `rater` is a staff member's email address, or the name that an imported file gave. */
export const StaffRating = Judgement.extend({ rater: z.string(), ratedAt: z.string() });
export type StaffRating = z.infer<typeof StaffRating>;

export const RecordingRatings = z.object({
  mine: Judgement.optional(),
  /** Empty until the caller has rated it too, so that raters stay independent. */
  others: z.array(StaffRating),
  raters: z.int(),
});
export type RecordingRatings = z.infer<typeof RecordingRatings>;

/** A CSV or Excel file with the columns `recording`, `overall`, and optionally `rater`, `accuracy`, `fluency`, `prosody`. */
const RatingsFile = z.object({ fileName: z.string().max(255), base64: z.base64().max(4_000_000) });

export const RatingsImport = z.object({
  added: z.int(),
  changed: z.int(),
  unchanged: z.int(),
  /** Rows that were left out. `row` is the line of the file. */
  problems: z.array(z.object({ row: z.int(), message: z.string() })),
});
export type RatingsImport = z.infer<typeof RatingsImport>;

export const RatingsSummary = z.object({
  recordings: z.int(),
  students: z.int(),
  raters: z.array(z.object({ rater: z.string(), recordings: z.int() })),
  /** Rated students needed before the methods can be compared, and before the nightly job fits a model. */
  studentsToCompare: z.int(),
  studentsToFit: z.int(),
  /** Why the nightly job cannot fit one yet, in its own words. */
  shortfall: z.string().optional(),
});
export type RatingsSummary = z.infer<typeof RatingsSummary>;

/** Without `rater`, the mean of all raters is predicted. */
export const ComparisonRequest = z.object({
  scale: RatingScale.default("overall"),
  rater: z.string().max(320).optional(),
});
export type ComparisonRequest = z.infer<typeof ComparisonRequest>;

export const Method = z.enum([
  "best-correctness",
  "best-fluency",
  "best-rate",
  "forward-2",
  "forward-3",
  "forward-4",
  "stepwise",
  "lasso",
  "lasso-then-regression",
]);
export type Method = z.infer<typeof Method>;

/** Pearson's r is 0 where either side never varies. */
export const Agreement = z.object({ r: z.number(), meanAbsoluteError: z.number(), maxAbsoluteError: z.number() });
export type Agreement = z.infer<typeof Agreement>;

export const ChosenFeature = z.object({
  name: z.string(),
  /** The share of the cross-validation's fits that chose it. */
  chosenShare: z.number(),
  /** Rating points for one standard deviation of the feature, averaged over those fits. */
  weight: z.number(),
});
export type ChosenFeature = z.infer<typeof ChosenFeature>;

export const MethodResult = Agreement.extend({
  method: Method,
  label: z.string(),
  /** The share of recordings predicted within the raters' mean absolute error. */
  withinRaterError: z.number().optional(),
  /** Two-sided p that its r equals that of each single-feature method; absent for those methods. */
  pAgainstSingle: z.object({ correctness: z.number(), fluency: z.number(), rate: z.number() }).optional(),
  meanFeatureCount: z.number(),
  /** The ten most often chosen. */
  features: z.array(ChosenFeature),
});
export type MethodResult = z.infer<typeof MethodResult>;

/** Every prediction in it is for a student that the fit did not see. */
export const MethodComparison = z.object({
  scale: RatingScale,
  rater: z.string().optional(),
  students: z.int(),
  recordings: z.int(),
  folds: z.int(),
  /** Each rater against the mean of the others: mean and standard deviation over raters. Absent without shared recordings. */
  raters: z.object({ count: z.int(), mean: Agreement, deviation: Agreement }).optional(),
  methods: z.array(MethodResult),
  /** The shipped model, against the same judgements. */
  shipped: Agreement.optional(),
  /**
   * The lasso-then-regression's prediction for each recording, sorted by absolute error. The regression plot draws
   * `predicted` against `rated`, and the error plot |predicted − rated| in this order, each with the raters' mean error.
   */
  points: z.array(z.object({ rated: z.number(), predicted: z.number() })),
});
export type MethodComparison = z.infer<typeof MethodComparison>;

const ofRecording = {
  path: "/api/recordings/{recordingId}/ratings",
  roles: ALL_STAFF,
  params: z.object({ recordingId: RecordingId }),
  response: RecordingRatings,
} as const;

export const ratingRoutes = {
  getRecordingRatings: { ...ofRecording, method: "GET", summary: "Staff's ratings of a recording" },
  rateRecording: {
    ...ofRecording,
    method: "PUT",
    summary: "Give or change the caller's rating of a recording",
    body: Judgement,
  },
  withdrawRating: { ...ofRecording, method: "DELETE", summary: "Take back the caller's rating of a recording" },
  importRatings: {
    method: "POST",
    path: "/api/ratings/import",
    summary: "Add the ratings in a CSV or Excel file. Importing it twice changes nothing.",
    roles: DISTRICT_ADMINS,
    body: RatingsFile,
    response: RatingsImport,
  },
  getRatingsSummary: {
    method: "GET",
    path: "/api/ratings",
    summary: "How many recordings staff have rated, and who rated them",
    roles: DISTRICT_ADMINS,
    audit: "none",
    response: RatingsSummary,
  },
  compareRatingMethods: {
    method: "GET",
    path: "/api/ratings/comparison",
    summary:
      "How well each learning method predicts staff's ratings, or one rater's, for students that it has not seen",
    roles: DISTRICT_ADMINS,
    audit: "none",
    query: ComparisonRequest,
    response: MethodComparison,
  },
} as const satisfies Record<string, Route>;

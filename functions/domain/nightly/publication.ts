import type { Experiments } from "../../contract/experiments.ts";
import { type ModelChange, ModelKind, type ModelResult, type ModelVersion, SHIPPED } from "../../contract/models.ts";

export interface ModelHistory {
  live: string;
  /** Those that have been live, newest first. */
  versions: ModelVersion[];
  awaiting?: ModelVersion;
  /** Those that were live when Earmark's own models changed, newest first. Each still holds for the scores of its time. */
  retired?: ModelVersion[];
  /** Newest first. */
  changes?: ModelChange[];
  /** Of the data of the last night that finished. */
  fingerprint?: string;
}

/** Which version of each model a district uses. It is one item, so that a night's models go live together or not at all. */
export type Publication = Partial<Record<ModelKind, ModelHistory>> & { erasures?: number };

/** What one fit leaves for the publishing step. A candidate that won is `withheld` until then. */
export interface Fit extends ModelResult {
  fingerprint?: string;
  /** From `groundsOf`, before its data was read. */
  against?: string;
  experiments?: Experiments;
}

const KEPT_VERSIONS = 50;

/** These read the numbers of one set of Earmark's own models, and would misread another's. The rest read only marks. */
const TIED_TO_MANIFEST: ModelKind[] = ["calibration", "ratings"];

/** The history as it stands under the models of this manifest. */
export function historyOf(publication: Publication | undefined, kind: ModelKind, manifest: string): ModelHistory {
  const history = publication?.[kind] ?? { live: SHIPPED, versions: [] };
  if (!TIED_TO_MANIFEST.includes(kind)) return history;
  const { live, versions, awaiting, retired = [] } = history;
  const fits = (version: ModelVersion) => version.manifest === manifest;
  const outdated = versions.find((each) => each.version === live && !fits(each));
  return {
    ...history,
    versions: versions.filter(fits),
    awaiting: awaiting && fits(awaiting) ? awaiting : undefined,
    ...(outdated && { live: SHIPPED, retired: [outdated, ...retired] }),
  };
}

/** What the scores of 0.1.0 and 0.2.0 call their models. A district's versions of that time name none. */
const BEFORE_MANIFESTS = [undefined, "c1065643727d", "18de2ce6a7e7", "7062febdb65b"];

/** The version that was live when the models of this earlier manifest were replaced. */
export function retiredWith({ retired = [] }: ModelHistory, manifest: string | undefined): string {
  const named = BEFORE_MANIFESTS.includes(manifest) ? undefined : manifest;
  return retired.find((each) => each.manifest === named)?.version ?? SHIPPED;
}

/** What must stay the same from a fit's start until it is published. */
export function groundsOf(publication: Publication | undefined, kind: ModelKind, manifest: string): string {
  return [historyOf(publication, kind, manifest).live, manifest, publication?.erasures ?? 0].join();
}

/** No offer stands, and the next night fits another. */
export function afterErasure(publication: Publication = {}): Publication {
  const after = { ...publication, erasures: (publication.erasures ?? 0) + 1 };
  for (const kind of ModelKind.options) {
    if (after[kind]?.awaiting) after[kind] = { ...after[kind], awaiting: undefined, fingerprint: undefined };
  }
  return after;
}

/** Undefined if there is no such version. */
export function withLive(history: ModelHistory, version: string): ModelHistory | undefined {
  const { awaiting, versions } = history;
  if (version === awaiting?.version) {
    const earlier = versions.filter((each) => each.version !== version);
    return { ...history, live: version, versions: [awaiting, ...earlier].slice(0, KEPT_VERSIONS), awaiting: undefined };
  }
  const isKnown = version === SHIPPED || versions.some((each) => each.version === version);
  return isKnown ? { ...history, live: version } : undefined;
}

/** An administrator's choice, with its entry in the history. */
export function withChoice(history: ModelHistory, choice: Omit<ModelChange, "action">): ModelHistory | undefined {
  if (choice.version === history.live) return history;
  const action = choice.version === history.awaiting?.version ? "approved" : "rolled-back";
  const changes = [{ ...choice, action } as const, ...(history.changes ?? [])].slice(0, KEPT_VERSIONS);
  return withLive({ ...history, changes }, choice.version);
}

/** One fit for each kind. A fit that never reported ran out of time or memory, or was stopped. */
export function everyFit(fits: Fit[]): Fit[] {
  return ModelKind.options.map(
    (kind) => fits.find((fit) => fit.kind === kind) ?? { kind, outcome: "failed", detail: "The fit did not finish." },
  );
}

/** The publication after a night on which every fit finished, and what became of each. Safe to repeat. */
export function publishFits(before: Publication | undefined, fits: Fit[], run: { night: string; manifest: string }) {
  const publication = { ...before };
  const results = fits.map((fit): Fit => {
    const isStale = fit.against !== undefined && fit.against !== groundsOf(before, fit.kind, run.manifest);
    const { history, ...result } = publishFit(historyOf(before, fit.kind, run.manifest), fit, run, isStale);
    publication[fit.kind] = history;
    return { ...fit, ...result };
  });
  return { publication, results };
}

function publishFit(
  before: ModelHistory,
  fit: Fit,
  run: { night: string; manifest: string },
  isStale: boolean,
): Partial<Fit> & { history: ModelHistory } {
  const { kind, version, comparison } = fit;
  if (isStale && before.live !== version) {
    const detail = version ? "The models changed, or a student was erased, while it was being fitted." : fit.detail;
    return { history: before, detail };
  }
  // An offer stands only as long as its data does, which may have held a child who has since been erased.
  const awaiting = fit.outcome === "unchanged" ? before.awaiting : undefined;
  const history = { ...before, awaiting, fingerprint: fit.fingerprint };
  if (!version || !comparison) return { history };
  const published = { outcome: "published", detail: "It did better on held-out students, and went live." } as const;
  if (before.live === version) return { history, ...published };

  const waiting = { ...history, awaiting: { version, comparison, ...run } };
  const wasRolledBack = before.live !== (before.versions[0]?.version ?? SHIPPED);
  if (kind !== "calibration" && !wasRolledBack) return { history: withLive(waiting, version)!, ...published };
  const why = kind === "calibration" ? "it would change past scores" : "this model has been rolled back";
  return {
    history: waiting,
    outcome: "awaiting-approval",
    detail: `It did better on held-out students. It waits for an administrator because ${why}.`,
  };
}

/** A night's result as it stands today: an offer may since have been accepted, or overtaken. */
export function resultToday(result: ModelResult, history: ModelHistory): ModelResult {
  const { awaiting, versions, retired = [], changes = [] } = history;
  const isIt = (each?: { version: string }) => each?.version === result.version;
  if (result.outcome !== "awaiting-approval" || isIt(awaiting)) return result;
  return [...versions, ...retired, ...changes].some(isIt)
    ? { ...result, outcome: "approved", detail: "It did better on held-out students, and was accepted." }
    : { ...result, outcome: "lapsed", detail: "It did better on held-out students, but its offer no longer stands." };
}

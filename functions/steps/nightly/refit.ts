import { hash } from "node:crypto";
import type { ModelKind } from "../../contract/models.ts";
import { compare, isGainBeyondNoise, LEAST_HELD_OUT_STUDENTS } from "../../domain/nightly/judge.ts";
import { type Fit, groundsOf, historyOf } from "../../domain/nightly/publication.ts";
import { MANIFEST_ID } from "../../adapters/shipped-manifest.ts";
import type { Ports } from "../../ports/ports.ts";
import { modelBodies, modelBody, publications } from "../models/live-models.ts";
import { NIGHTLY_MODELS } from "./models.ts";
import { nights } from "./nights.ts";

const hashOf = (value: unknown) => hash("sha256", JSON.stringify(value));

/** Fits and judges one model, and records the result with the night. It changes nothing that is live. */
export async function refit(ports: Ports, night: string, kind: ModelKind): Promise<void> {
  const fit = await attempt(ports, night, kind);
  await ports.table.update(nights, { night }, (record) => {
    if (record?.status !== "running") return undefined;
    return { ...record, results: [...record.results.filter((other) => other.kind !== kind), fit] };
  });
}

async function attempt(ports: Ports, night: string, kind: ModelKind): Promise<Fit> {
  const model = NIGHTLY_MODELS[kind];
  const publication = await ports.table.get(publications, {});
  const history = historyOf(publication, kind, MANIFEST_ID);
  const data = await model.load(ports);
  const fingerprint = hashOf([MANIFEST_ID, model.identity?.(data) ?? data]);
  const result = { kind, fingerprint, against: groundsOf(publication, kind, MANIFEST_ID) };
  if (fingerprint === history.fingerprint) {
    return { ...result, outcome: "unchanged", detail: "Its data has not changed since it was last tried." };
  }

  const candidate = model.fit(data, await modelBody(ports, kind, history.live));
  // No fingerprint, so that each night says again what is lacking.
  if (candidate.outcome === "too-little-data") return { kind, ...candidate };
  const { body, losses, experiments, objection } = candidate;
  if (losses.length < LEAST_HELD_OUT_STUDENTS) {
    const detail = `Judging it takes data from ${LEAST_HELD_OUT_STUDENTS} held-out students, and there is some from ${losses.length}.`;
    return { kind, outcome: "too-little-data", detail };
  }

  const comparison = compare(model.metric, losses);
  if (!Number.isFinite(comparison.current + comparison.candidate))
    throw new UnsoundFit(`The ${kind} model's loss is not a number.`);
  const judged = { ...result, comparison, experiments };
  if (!isGainBeyondNoise(comparison)) {
    return {
      ...judged,
      outcome: "no-gain",
      detail: "It was no better than the live model, beyond what noise could explain.",
    };
  }
  if (objection) return { ...judged, outcome: "no-gain", detail: objection };
  const version = `${night.slice(0, 10)}-${hashOf(body).slice(0, 8)}`;
  await modelBodies.put(ports.objects, `${kind}/${version}`, body);
  return {
    ...judged,
    version,
    outcome: "withheld",
    detail: "It did better, and is published only if every other fit finishes.",
  };
}

class UnsoundFit extends Error {
  override name = "UnsoundFit";
}

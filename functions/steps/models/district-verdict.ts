import { MANIFEST_ID } from "../../adapters/shipped-manifest.ts";
import type { Score } from "../../contract/score.ts";
import { type DistrictVerdict, type ShippedScore, underVerdict } from "../../domain/nightly/district-verdict.ts";
import type { Ports } from "../../ports/ports.ts";
import { modelFor } from "./live-models.ts";

/**
 * A stored score is the shipped verdict's. The district's is applied on reading, and `verdict` is its version, unless
 * earlier models made the score, which no change of version then touches.
 */
export async function withDistrictVerdict<Stored extends Omit<ShippedScore, "score"> & { score: Score }>(
  ports: Ports,
  stored: Stored,
): Promise<Stored & { verdict?: string }> {
  const { score } = stored;
  if (score.status !== "scored") return stored;
  const { version, body } = await modelFor<DistrictVerdict>(ports, "calibration", score.model);
  const verdict = score.model === MANIFEST_ID ? version : undefined;
  return { ...stored, score: underVerdict({ ...stored, score }, body), verdict };
}

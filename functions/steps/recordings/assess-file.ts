import type { Assessment, AssessmentRequest, Assessor } from "../../engine/assessment.ts";
import { requestProblem } from "../../engine/prompt.ts";
import { samplesOrReason } from "./audio.ts";

/** Scores a file in any ordinary format. `samples` is its audio, if it has any. */
export async function assessFile(
  assessor: Assessor,
  bytes: Uint8Array,
  request: AssessmentRequest,
): Promise<Assessment & { samples?: Float32Array }> {
  const problem = requestProblem(request);
  if (problem) return { score: problem };
  const samples = await samplesOrReason(bytes);
  return samples instanceof Float32Array
    ? { ...(await assessor.assess(samples, request)), samples }
    : { score: samples };
}

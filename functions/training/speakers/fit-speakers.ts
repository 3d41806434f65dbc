import { CholeskyDecomposition, EigenvalueDecomposition, Matrix } from "ml-matrix";
import type { SpeakerModel } from "../../engine/acoustic/speakers.ts";
import { rounded, sum } from "../../maths/numbers.ts";

const AXES = 64;
/** Added to each number's variance within a speaker, as a share of it. */
const RIDGE = 0.03;

/** Some speakers' means, and the scatter of their vectors around those, which adds up across folds. */
export interface Speakers {
  means: { mean: number[]; weight: number }[];
  scatter: Matrix;
  count: number;
}

/** `weight` is how much it matters to tell that speaker from others. */
export function speakersOf(speakers: { vectors: Float32Array[]; weight: number }[]): Speakers {
  const rows = speakers.map(({ vectors }) => new Matrix(vectors));
  const around = new Matrix(rows.flatMap((own) => own.clone().center("column").to2DArray()));
  return {
    means: rows.map((own, at) => ({ mean: own.mean("column"), weight: speakers[at]!.weight })),
    scatter: around.gram(),
    count: around.rows,
  };
}

/**
 * Linear discriminant analysis. Speakers are fewer than a vector's numbers, so the axes come from the eigenvectors of
 * M W⁻¹ Mᵀ, for the speakers' centred means M and the covariance W within a speaker. An eigenvalue λ is the variance
 * between speakers along its axis, which then weighs λ / (λ + 1), as in probabilistic LDA.
 */
export function fitSpeakers(parts: Speakers[]): SpeakerModel {
  const within = parts.map(({ scatter }) => scatter).reduce((a, b) => Matrix.add(a, b));
  const covariance = Matrix.div(within, sum(parts.map(({ count }) => count)));
  covariance.add(Matrix.diag(covariance.diag()).mul(RIDGE));

  const speakers = parts.flatMap(({ means }) => means);
  const shares = speakers.map(({ weight }) => weight / sum(speakers.map((each) => each.weight)));
  const means = new Matrix(speakers.map(({ mean }) => mean));
  means.subRowVector(Matrix.rowVector(shares).mmul(means)).mulColumnVector(shares.map(Math.sqrt));
  const whitened = new CholeskyDecomposition(covariance).solve(means.transpose());
  const { realEigenvalues, eigenvectorMatrix } = new EigenvalueDecomposition(means.mmul(whitened), {
    assumeSymmetric: true,
  });
  const kept = [...realEigenvalues.entries()].sort(([, a], [, b]) => b - a).slice(0, AXES);
  const total = sum(kept.map(([, variance]) => variance / (variance + 1)));
  return kept.map(([at, variance]) =>
    whitened
      .mmul(eigenvectorMatrix.getColumnVector(at))
      .getColumn(0)
      .map((weight) => rounded(weight / Math.sqrt((variance + 1) * total), 4)),
  );
}

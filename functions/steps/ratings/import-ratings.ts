import type { RatingsImport } from "../../contract/ratings.ts";
import { recordingFinder } from "../../domain/ratings/find-recording.ts";
import type { Ports } from "../../ports/ports.ts";
import { eachRow } from "../recordings/listing.ts";
import { isSameJudgement, readRatingsFile } from "./ratings-file.ts";
import { staffRatings } from "../recordings/staff-ratings.ts";

/** What one request has the time to save. */
const MOST_ROWS = 10_000;

/** A rater's new rating of a recording replaces their old one. */
export async function importRatings(ports: Ports, bytes: Uint8Array, importer: string): Promise<RatingsImport> {
  const { table } = ports;
  const [listed, saved] = await Promise.all([Array.fromAsync(eachRow(table, "recent")), table.all(staffRatings, {})]);
  const { ratings, problems } = await readRatingsFile(bytes, {
    find: recordingFinder(listed, ({ recordingId, filename }) => [recordingId, filename]),
    defaultRater: importer,
    knownRaters: [...saved.map(({ rater }) => rater), importer],
    mostRows: MOST_ROWS,
  });
  const before = new Map(saved.map((rating) => [`${rating.recordingId} ${rating.rater}`, rating]));
  const ratedAt = ports.now().toISOString();
  const counts = { added: 0, changed: 0, unchanged: 0 };
  const fresh = ratings.flatMap(({ recording: { recordingId }, rater, judgement }) => {
    const earlier = before.get(`${recordingId} ${rater}`);
    const outcome = !earlier ? "added" : isSameJudgement(earlier, judgement) ? "unchanged" : "changed";
    counts[outcome]++;
    return outcome === "unchanged" ? [] : [{ ...judgement, recordingId, rater, ratedAt }];
  });
  await table.putMany(staffRatings, fresh);
  return { ...counts, problems };
}

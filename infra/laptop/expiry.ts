import { DAY_MS } from "../../functions/domain/district/calendar.ts";
import type { Ports } from "../../functions/ports/ports.ts";
import { type Area, AREAS, SCRATCH_DAYS } from "../../functions/wiring.ts";

/** What S3's lifecycle rules do. */
export async function removeExpiredFiles(
  { objects, now }: Pick<Ports, "objects" | "now">,
  audioDays: number,
): Promise<void> {
  const days = { audio: audioDays, week: SCRATCH_DAYS };
  for (const [area, { keep }] of Object.entries(AREAS) as [Area, (typeof AREAS)[Area]][]) {
    if (keep === "always") continue;
    for await (const { path, modifiedAt } of objects.list(area)) {
      if (now().getTime() - modifiedAt.getTime() > days[keep] * DAY_MS) await objects.remove(area, path);
    }
  }
}

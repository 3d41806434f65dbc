import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import "../../support/same-day.ts";
import { EARMARK, serve } from "../../support/serve.ts";

const ON_THE_SAME_DAY = ["--import", import.meta.resolve("../../support/same-day.ts")];

/** The real `earmark serve`, on a free port and a store of its own. `fill` may put a district in the store first. */
export async function serveEarmark(fill?: (data: string) => Promise<unknown>) {
  const folder = await mkdtemp(join(tmpdir(), "earmark-journey-"));
  const removeFolder = () => rm(folder, { recursive: true, force: true });
  const data = join(folder, "data");
  try {
    await fill?.(data);
    const { link, origin, stop } = await serve(data, EARMARK, ON_THE_SAME_DAY);
    return { link, origin, folder, stop: () => stop().then(removeFolder) };
  } catch (error) {
    await removeFolder();
    throw error;
  }
}
export type Earmark = Awaited<ReturnType<typeof serveEarmark>>;

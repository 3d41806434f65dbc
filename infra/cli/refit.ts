import { existsSync } from "node:fs";
import { cp } from "node:fs/promises";
import { SHIPPED_MODELS } from "../../functions/adapters/model-files.ts";
import { Refusal } from "../../functions/contract/route.ts";
import { refit, setFolder } from "../../functions/training/refit.ts";

export interface RefitOptions {
  out: string;
  ship?: boolean;
}

export async function runRefit(corpus: string, { out, ship }: RefitOptions): Promise<void> {
  // An installed copy has neither this source file nor the dictionaries that the spelling tables come from.
  if (ship && !existsSync(new URL(import.meta.url))) {
    throw new Refusal("invalid", "--ship works only in a checkout. Without it, use the result with `score --models`.");
  }
  console.error("Making synthetic speech, and reading the corpus");
  await refit(corpus, out);
  console.log(setFolder(out));
  if (!ship) return;
  await cp(setFolder(out), SHIPPED_MODELS, { recursive: true });
  const { refitSpelling } = await import("../../functions/training/spelling/refit-spelling.ts");
  console.error("Letter-to-sound accuracy on held-out words:", await refitSpelling());
}

import type { Command } from "commander";
import type { RefitOptions } from "./refit.ts";

export function defineRefit(program: Command): void {
  program
    .command("refit")
    .description(
      "fit the models that ship from a corpus, and a set without each fold of speakers (takes an hour or more)",
    )
    .argument("<corpus>", "a folder that holds the sets that docs/model-card.md lists")
    .requiredOption("--out <folder>", "where the models go; finished stages are kept there, and not run again")
    .option("--ship", "also replace this checkout's shipped models and spelling tables")
    .action(async (corpus: string, options: RefitOptions) => (await import("./refit.ts")).runRefit(corpus, options));
}

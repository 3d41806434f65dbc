import { taskOfMeasure } from "../../contract/measures.ts";
import { Risk } from "../../contract/screening.ts";
import type { Standard } from "./cuts.ts";

const FROM_WORST = Risk.options;
const fromWorst = (risks: Risk[]) => risks.toSorted((a, b) => FROM_WORST.indexOf(a) - FROM_WORST.indexOf(b));
const worstOf = (...risks: Risk[]) => fromWorst(risks)[0] ?? "no-norm";

/** Accuracy has no vote of its own: below its cut, it makes the passage at least some risk. */
function voteOf(measure: string, risk: Risk): Risk {
  if (measure !== "passage-accuracy") return risk;
  return risk === "high" ? "some" : "no-norm";
}

/** One risk level from each measure's own, and the measures that had a say in it. */
export function combinedLevel(
  risks: Map<string, Risk>,
  { rule, passageLeads }: Pick<Standard, "rule" | "passageLeads">,
): { risk: Risk; counted: string[] } {
  const hasSay = (measure: string) =>
    ["median", "worst", measure].includes(rule) || (rule === "passage" && measure === "passage-accuracy");
  if (rule === "passage-accuracy") return { risk: risks.get(rule) ?? "no-norm", counted: [rule] };

  // Each task votes once, by the worse of its scores.
  const [votes, counted] = [new Map<string, Risk>(), [] as string[]];
  for (const [measure, risk] of risks) {
    const [voter, vote] = [taskOfMeasure(measure) ?? measure, voteOf(measure, risk)];
    if (vote === "no-norm" || !hasSay(measure)) continue;
    votes.set(voter, worstOf(vote, votes.get(voter) ?? "no-norm"));
    counted.push(measure);
  }
  const cast = fromWorst([...votes.values()]);
  if (rule !== "median" || cast.length === 0) return { risk: worstOf(...cast), counted };

  const median = cast[Math.floor((cast.length - 1) / 2)]!;
  const ifAnyIsHigh = cast[0] === "high" ? "some" : "low";
  return { risk: worstOf(median, ifAnyIsHigh, (passageLeads && votes.get("passage")) || "low"), counted };
}

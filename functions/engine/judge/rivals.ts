import { type Rival, SUREST } from "./evidence.ts";

/** The log odds that any of `rivals` was said, each weighed by `prior` nats. */
export function pooled<T extends { odds: number }>(rivals: T[], prior: (rival: T) => number = () => 0): number {
  return Math.log(rivals.reduce((total, rival) => total + Math.exp(rival.odds + prior(rival)), Math.exp(-SUREST)));
}

/** In nats: how much less often a real word is said by mistake than the commonest ones are. */
export function familiarity({ real }: Rival): number {
  return Math.log(Math.min(real!.perMillion, 300) / 300) / 2;
}

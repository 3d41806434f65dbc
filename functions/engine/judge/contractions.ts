import { freeLogLikelihood, logLikelihood, windowOf } from "../acoustic/ctc-likelihood.ts";
import { type Emissions, silenceBetween, spanOf } from "../acoustic/emissions.ts";
import { type Prompt, waysOf } from "../align/grammar.ts";
import type { Segment } from "../align/segment.ts";
import type { PassageWord } from "../languages/passage.ts";

/** In nats: how much better the other form must fit. Fluent speech blurs "we are" towards "we're". */
const LEAD = 4;
const MOST_MISFIT = 6;
const TOUCHING_SECONDS = 0.12;
const LONGEST_HALF_PHONES = 4;

/**
 * The tries at which a contraction was said in full, or two words were contracted, with what was said. Such a form
 * is several phones from the printed one yet holds most of its phones, so no single phone gives it away.
 */
export function misreadContractions(
  emissions: Emissions,
  { words, language }: Prompt,
  segments: Segment[],
): Map<Segment, string> {
  const misread = new Map<Segment, string>();
  const weigh = (tries: Segment[], forms: string[], blamed: Segment) => {
    const heard = tries.flatMap((segment) => segment.heard);
    if (heard.length === 0 || forms.length === 0) return;
    const window = windowOf(emissions.posteriors, spanOf(emissions, heard));
    const fit = (phrase: PassageWord[]) =>
      Math.max(
        ...phrase
          .reduce<number[][]>(
            (heads, word) => heads.flatMap((head) => waysOf(word, emissions.phones).map((way) => [...head, ...way])),
            [[]],
          )
          .map((way) => logLikelihood(window, way)),
      );
    const own = fit(tries.flatMap(({ word }) => words[word ?? -1] ?? []));
    // Any longer form fits extra sound better, so it must also fit well.
    const least = Math.max(own + LEAD, freeLogLikelihood(window) - MOST_MISFIT);
    const said = forms.find((form) => fit(language.parsePassage(form).words) > least);
    if (said) misread.set(blamed, said);
  };

  segments.forEach((segment, at) => {
    const [word, next] = [words[segment.word ?? -1], segments[at + 1]];
    if (!word) return;
    // The decoder may have left either word of the full form over.
    const full = language.contractions.filter(([short]) => short === word.spoken).map(([, both]) => both);
    const isLeftOver = (stray: Segment | undefined, earlier?: Segment, later?: Segment) =>
      stray?.word === undefined &&
      earlier?.heard[0] &&
      later?.heard[0] &&
      stray!.heard.length <= LONGEST_HALF_PHONES &&
      silenceBetween(emissions, earlier.heard.at(-1)!.frame, later.heard[0].frame) <= TOUCHING_SECONDS;
    const before = segments[at - 1];
    weigh([segment], full, segment);
    if (isLeftOver(before, before, segment)) weigh([before!, segment], full, segment);
    if (isLeftOver(next, segment, next)) weigh([segment, next!], full, segment);
    if (next?.word !== segment.word! + 1) return;
    const pair = `${word.spoken} ${words[next.word]!.spoken}`;
    weigh(
      [segment, next],
      language.contractions.filter(([, both]) => both === pair).map(([short]) => short),
      next,
    );
  });
  return misread;
}

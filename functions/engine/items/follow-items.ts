import { TASKS } from "../../contract/tasks.ts";
import type { Prompt } from "../align/grammar.ts";
import { isVowel } from "../languages/phones.ts";
import { answerCost, asideCost, COSTS, movesFrom, pauseCosts } from "./item-costs.ts";
import type { Recognized, RecognizedPhone } from "./recognize-talkspurts.ts";
import { acceptedAt } from "./right-answers.ts";

const BEAM = 30;

/** A phone, the item that it answers, and the place in that item which it takes. An aside has no item. */
export interface AlignedPhone extends RecognizedPhone {
  talkspurt: Recognized;
  item?: number;
  place?: number;
  opensTry?: boolean;
}

/** A way to account for what has been said so far. `done` of its item's places are behind it. */
interface Path {
  cost: number;
  item: number;
  done: number;
  aligned: AlignedPhone[];
  before?: Path;
}

/** The likeliest account of which item each phone answers, by a Viterbi search over items and their places. */
export function followItems(prompt: Prompt, talkspurts: Recognized[]): AlignedPhone[] {
  const items = prompt.words.map((word) => acceptedAt(word).map(prompt.language.phones.labelsOf));
  const { given, limitSeconds, asksNames } = TASKS[prompt.task];
  const moves = [-1, ...items.keys()].map((item) => movesFrom(prompt, item));
  /** For the rest of an item, when a try at it ends. It is halved for a child who breaks off to try again. */
  const leaving = ({ item, done }: Path) => (done < (items[item]?.length ?? 0) ? COSTS.brokenOff : 0);

  /** A name that has had its vowel may run into the next without its ending: "fi-six". */
  const isBrokenOff = (path: Path) =>
    leaving(path) > 0 && !(asksNames && prompt.words[path.item]!.pronunciations[0]!.slice(0, path.done).some(isVowel));

  /** The best way to begin a try at each item. Items that are given one at a time can be tried only then. */
  const openings = (paths: Path[], { start }: RecognizedPhone): Path[] => {
    const shown = prompt.shown?.findLastIndex((each) => each.start <= start);
    if (shown === -1) return [];
    const from = (before: Path) =>
      (shown === undefined ? moves[before.item + 1]! : [[shown, Number(shown === before.item)] as const]).map(
        ([item, move]) => {
          // A word that was given whole is followed by its answer, which is no second try.
          const isAnswer = given === "spoken" && item === before.item && leaving(before) === 0;
          const cost = before.cost + leaving(before) / (item === before.item ? 2 : 1) + (isAnswer ? 0 : move);
          return { cost, item, done: 0, aligned: [], before };
        },
      );
    return cheapest(paths.flatMap(from));
  };

  const withPhone = (paths: Path[], talkspurt: Recognized, phone: RecognizedPhone, pause: number, doubt = 0) => {
    const { inside, between, unfinished } = pauseCosts(prompt, pause);
    const taking = (before: Path, cost: number, opensTry: boolean): Path[] => {
      const { item, done } = before;
      const step = (more: number, place?: number): Path => {
        const aligned = [{ ...phone, talkspurt, item, place, opensTry }];
        return { cost: before.cost + cost + more, item, done: place === undefined ? done : place + 1, aligned, before };
      };
      const matches = items[item]!.slice(done).map((labels, dropped) => {
        const share = labels.reduce((total, label) => total + Math.exp(phone.logShares[label]!), 0);
        return step(dropped * COSTS.dropped - Math.log(share + Math.exp(-COSTS.wrongSound)), done + dropped);
      });
      return [step(COSTS.added + (phone === talkspurt.lone ? COSTS.addedApart : 0)), ...matches];
    };
    const splitting = ({ before }: Path) => (isBrokenOff(before!) ? unfinished : 0);
    const going = paths.filter(({ item }) => item >= 0 && phone.start < (prompt.shown?.[item]?.end ?? Infinity));
    return cheapest([
      ...going.flatMap((path) => taking(path, inside + doubt, false)),
      ...openings(paths, phone).flatMap((path) => taking(path, between + doubt + splitting(path), true)),
    ]);
  };

  let paths: Path[] = [{ cost: 0, item: -1, done: 0, aligned: [] }];
  for (const talkspurt of talkspurts) {
    const { lone, pauseBefore, isFaint } = talkspurt;
    const phones = talkspurt.phones.length > 1 || !lone ? talkspurt.phones : [lone];
    const whole = (before: Path, cost: number, item?: number): Path => ({
      ...before,
      cost: before.cost + cost,
      done: item === undefined ? before.done : items[item]!.length,
      aligned: phones.map((phone, at) => ({ ...phone, talkspurt, item, opensTry: at === 0 })),
      before,
    });
    paths = cheapest([
      ...(lone && phones[0] !== lone
        ? withPhone(paths, talkspurt, lone, pauseBefore, COSTS.eachNatAgainst * lone.against)
        : []),
      ...phones.reduce((sofar, phone, at) => withPhone(sofar, talkspurt, phone, at === 0 ? pauseBefore : 0), paths),
      ...openings(paths, phones[0]!).map((path) => whole(path, answerCost(prompt, path.item, talkspurt), path.item)),
      ...paths.map((path) => whole(path, isFaint ? COSTS.faint : asideCost(prompt, talkspurt))),
    ]);
  }

  const stopping = limitSeconds ? COSTS.stopping : COSTS.givingUp;
  const total = (path: Path) => path.cost + leaving(path) + (path.item < items.length - 1 ? stopping : 0);
  const steps: AlignedPhone[][] = [];
  for (let path: Path | undefined = paths.sort((a, b) => total(a) - total(b))[0]; path; path = path.before)
    steps.push(path.aligned);
  // What is faint and answers nothing was not speech.
  return steps
    .reverse()
    .flatMap((step) => step.filter(({ item, talkspurt }) => item !== undefined || !talkspurt.isFaint));
}

/** The best path to each state, but for the hopeless. */
function cheapest(paths: Path[]): Path[] {
  const best = new Map<number, Path>();
  let least = Infinity;
  for (const path of paths) {
    const state = path.item * 256 + path.done;
    if (path.cost < (best.get(state)?.cost ?? Infinity)) best.set(state, path);
    least = Math.min(least, path.cost);
  }
  return [...best.values()].filter(({ cost }) => cost < least + BEAM);
}

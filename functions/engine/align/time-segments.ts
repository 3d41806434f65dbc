import { splitBefore } from "../../maths/batches.ts";
import type { PhoneRun, TimedPhone } from "../acoustic/boundaries/phone-run.ts";
import { type Emissions, secondsAt, silenceBetween } from "../acoustic/emissions.ts";
import { FRAME_SECONDS } from "../acoustic/frames.ts";
import type { Attempt } from "./attempt.ts";
import { BREAK_SECONDS, breaksOf } from "./breaks.ts";
import type { Segment } from "./segment.ts";

/** The times of each segment. One that is right has the phones of its word and no others. */
export function timeSegments(
  timePhones: (runs: PhoneRun[]) => TimedPhone[][],
  emissions: Emissions,
  segments: Segment[],
  isRight: (segment: Segment) => boolean,
): Pick<Attempt, "word" | "phones" | "start" | "end" | "breaks">[] {
  let lastFrame = 0;
  const pieces = segments.map((segment) => {
    const phones = spikedPhones(emissions, segment, isRight(segment), lastFrame);
    lastFrame = phones.at(-1)?.frame ?? lastFrame;
    return splitBefore(phones, ({ frame }, before) => silenceBetween(emissions, before.frame, frame) >= BREAK_SECONDS);
  });
  const timed = timePhones(pieces.flat()).values();
  const breaks = breaksOf(emissions, segments);
  let end = 0;
  return segments.map(({ word }, index) => {
    const phones = pieces[index]!.flatMap((run) =>
      timed.next().value!.map((phone, i) => ({ ...phone, expected: run[i]!.expected })),
    );
    const start = phones[0]?.start ?? end;
    end = phones.at(-1)?.end ?? end;
    return { word, phones, start, end, breaks: breaks[index]! };
  });
}

function spikedPhones(emissions: Emissions, { labels, heard }: Segment, isRight: boolean, lastFrame: number) {
  const spiked = (label: number, frame: number, expected?: number, lateFrames = 0) => {
    const spike = secondsAt(emissions, frame) + (lateFrames * FRAME_SECONDS) / 4;
    return { phone: emissions.phones.list[label]!, spike, frame, expected };
  };
  if (!isRight) return heard.map(({ label, frame, expected }) => spiked(label, frame, expected));
  // A phone without a spike of its own goes just after the one before it.
  let frame = heard[0]?.frame ?? lastFrame;
  let late = 0;
  return labels.map((label, index) => {
    const own = heard.find(({ expected }) => expected === index);
    [frame, late] = own ? [own.frame, 0] : [frame, index === 0 && heard.length > 0 ? -1 : Math.min(late + 1, 3)];
    return spiked(label, frame, index, late);
  });
}

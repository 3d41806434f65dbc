import { FRAME_SECONDS } from "../acoustic/frames.ts";
import { posteriorAt, posteriorsAt } from "../acoustic/posteriors.ts";
import { isQuiet, type Emissions } from "../acoustic/emissions.ts";

/** Above this, a frame can only be a blank. */
const SURE_BLANK = 0.998;
const CLOSURE_FRAMES = 10;

/** One move of the decoder: a frame, or a whole run of sure blanks. */
export interface Step {
  frame: number;
  /** For each label, its log-probability less that of the likeliest. Absent for sure blanks. */
  fits: Float32Array | undefined;
  blankFit: number;
  /** A spike is paid for once, at its peak; its other frames are its flanks. */
  spike: "peak" | "flank" | undefined;
  /** How much of it belongs to a silence that has already gone on too long for a word to hold. */
  silenceSeconds: number;
}

export function* stepsOf(emissions: Emissions): Generator<Step> {
  const { posteriors, phones, speech, spikes } = emissions;
  const isSureBlank = (frame: number) => posteriorAt(posteriors, frame, phones.blank) > SURE_BLANK;
  let lastLoud = 0;
  const overlongSilence = (from: number, to: number) => {
    let total = 0;
    for (let frame = from; frame <= to; frame++) {
      const now = speech.frames[frame]!;
      if (!isQuiet(emissions, frame)) lastLoud = now;
      else total += Math.max(0, now - Math.max(speech.frames[frame - 1] ?? 0, lastLoud + CLOSURE_FRAMES));
    }
    return total * FRAME_SECONDS;
  };
  let next = 0;
  for (let frame = 0; frame < speech.frames.length; frame++) {
    if (isSureBlank(frame)) {
      const from = frame;
      while (isSureBlank(frame + 1)) frame++;
      yield { frame, fits: undefined, blankFit: 0, spike: undefined, silenceSeconds: overlongSilence(from, frame) };
      continue;
    }
    const row = posteriorsAt(posteriors, frame);
    const likeliest = Math.max(...row);
    if (spikes[next] && spikes[next]!.to <= frame) next++;
    const around = spikes[next];
    const spike = around && around.from <= frame ? (around.frame === frame ? "peak" : "flank") : undefined;
    const fits = row.map((p) => Math.log(p / likeliest));
    yield { frame, fits, blankFit: fits[phones.blank]!, spike, silenceSeconds: overlongSilence(frame, frame) };
  }
}

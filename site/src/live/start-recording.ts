import { openMicrophone } from "../recorder/microphone.ts";

/** So that the last word is not cut off. */
const TAIL_MS = 1000;

/**
 * The microphone is open for this child's turn and no longer. It runs on after the reading, whose end can be undone, and
 * what it hears then is dropped.
 */
export async function startRecording() {
  const microphone = await openMicrophone();
  const grown: { atMs: number; bytes: number }[] = [];
  const take = await microphone.record(({ size }) =>
    grown.push({ atMs: performance.now(), bytes: size + (grown.at(-1)?.bytes ?? 0) }),
  );

  async function stop(untilMs: number) {
    await new Promise((resolve) => setTimeout(resolve, untilMs - performance.now()));
    const whole = await take.stop();
    const bytes = grown.find(({ atMs }) => atMs >= untilMs)?.bytes;
    return whole.size > 0 ? new File([whole.slice(0, bytes)], whole.name, { type: whole.type }) : undefined;
  }
  let ended: Promise<File | undefined> | undefined;
  return {
    isOn: () => !microphone.isLost(),
    /** `atMs` is when the reading ended, by `performance.now()`. */
    end: (atMs = 0) =>
      (ended ??= stop(atMs + TAIL_MS)
        .catch(() => undefined)
        .finally(() => microphone.close())),
  };
}

import { useEffect, useRef, useState } from "preact/hooks";
import type { Waveform } from "../../../functions/contract/waveform.ts";
import { toast } from "../components/toast.ts";

/** Heard around a word, so that its first and last sounds are not clipped. */
const MARGIN_SECONDS = 0.08;

export interface Sound extends Waveform {
  audio(): Promise<AudioBuffer>;
}

let context: AudioContext | undefined;

/** Plays from memory, where a word starts and stops on its exact sample; an audio element overshoots short words. */
export function usePlayer(sound: Sound | undefined) {
  const [seconds, setSeconds] = useState(0);
  const [isPlaying, setPlaying] = useState(false);
  const playing = useRef<AbortController>(undefined);
  useEffect(() => stop, [sound]);

  function stop(): void {
    playing.current?.abort();
    setPlaying(false);
  }

  function start(clock: AudioContext, buffer: AudioBuffer, [from, to]: [number, number], signal: AbortSignal): void {
    if (signal.aborted) return;
    const source = new AudioBufferSourceNode(clock, { buffer });
    const startedAt = clock.currentTime;
    const ticker = setInterval(() => setSeconds(from + clock.currentTime - startedAt), 40);
    signal.addEventListener("abort", () => {
      source.stop();
      clearInterval(ticker);
    });
    source.addEventListener("ended", stop, { signal });
    source.connect(clock.destination);
    source.start(0, from, Math.max(0, Math.min(to, buffer.duration) - from));
  }

  function play(from: number, to = Infinity): void {
    if (!sound) return;
    stop();
    const { signal } = (playing.current = new AbortController());
    // Before anything is awaited: Safari allows sound only during the click itself.
    const clock = (context ??= new AudioContext());
    void clock.resume();
    setSeconds(from);
    setPlaying(true);
    sound.audio().then(
      (buffer) => start(clock, buffer, [from, to], signal),
      (error: Error) => {
        stop();
        toast(`The audio cannot be played. ${error.message}`);
      },
    );
  }

  return {
    seconds,
    isPlaying,
    toggle: () => (isPlaying ? stop() : play(seconds > (sound?.seconds ?? 0) - 0.2 ? 0 : seconds)),
    seek: (to: number) => (isPlaying ? play(to) : setSeconds(to)),
    playStretch: (start: number, end: number) => play(Math.max(0, start - MARGIN_SECONDS), end + MARGIN_SECONDS),
  };
}

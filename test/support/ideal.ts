import { emissionsOf } from "../../functions/engine/acoustic/emissions.ts";
import { FRAME_SAMPLES, FRAME_SECONDS } from "../../functions/engine/acoustic/frames.ts";
import { ENGLISH_PHONES } from "../../functions/engine/languages/english/phone-set.ts";
import { findSpeech } from "../../functions/engine/acoustic/speech.ts";
import { COSTS } from "../../functions/engine/align/grammar.ts";
import { arpabet } from "../../functions/engine/languages/phones.ts";
import { pronounce } from "../../functions/engine/languages/english/pronounce.ts";
import { mean } from "../../functions/maths/numbers.ts";
import { normal, seededRandom } from "../../functions/maths/random.ts";
import { parseScript } from "../../functions/training/voices/script.ts";
import { ADULT_VOICE, BLANK, HEAD_OUTPUTS, labelsOf } from "./posteriors.ts";

const PHONE_FRAMES = 4;
/** A sound said on its own, and the silence after it. */
const [LONE_FRAMES, BREAK_FRAMES] = [8, 15];
const [VOICE, FAR_VOICE, ROOM] = [0.1, 0.018, 0.0005];
const VOICES_APART = 3;
const random = seededRandom(1);
const NOISE = Float32Array.from({ length: FRAME_SAMPLES }, () => normal(random));

/** One entry for each frame of a script, which is written as in functions/training/voices/script.ts. */
function framesOf(source, level) {
  const script = parseScript(source);
  const frames = [];
  const add = (count, frame) => frames.push(...Array.from({ length: Math.round(count) }, () => ({ ...frame })));
  const phrases = script.phrases.map(({ by, text, pauseBefore }) => {
    add(pauseBefore / FRAME_SECONDS, { level: ROOM });
    const start = frames.length * FRAME_SECONDS;
    for (const word of text.match(/\/[^/]+\/|<\w+>|[\w']+/g) ?? []) {
      const labels = labelsOf(word[0] === "/" ? arpabet(word.slice(1, -1)).phones : pronounce(word)[0]);
      labels.forEach((label, at) => {
        if (word[0] === "<" && at > 0) add(BREAK_FRAMES, { level: ROOM });
        const spike = frames.length + 1;
        add(word[0] === "<" ? LONE_FRAMES : PHONE_FRAMES, { level, by });
        Object.assign(frames[spike], { label, opens: at === 0, closes: at === labels.length - 1 });
      });
    }
    return { start, end: frames.length * FRAME_SECONDS };
  });
  add(script.pauseAfter / FRAME_SECONDS, { level: ROOM });
  return { frames, phrases };
}

/**
 * A scripted reading as faultless models would take it, so that a test of a rule depends on no fitted weight.
 * `classmate` is the script of another voice, 15 dB quieter unless `isNear`.
 * `lost` lists the spans of seconds that were not recorded.
 * In the spans `muffled` there is a voice, but no phone is made out.
 */
export function idealReading(script, { classmate = "", isNear = false, lost = [], muffled = [] } = {}) {
  const { frames: own, phrases } = framesOf(script, VOICE);
  const far = framesOf(classmate, isNear ? VOICE : FAR_VOICE).frames.map((frame) => ({ ...frame, isClassmate: true }));
  const all = own.map((frame, at) => {
    const isIn = (spans) => spans.some(([from, to]) => at * FRAME_SECONDS >= from && at * FRAME_SECONDS < to);
    if (isIn(lost)) return { level: 0 };
    if (isIn(muffled)) return { level: frame.level };
    return frame.by ? frame : (far[at] ?? frame);
  });
  const samples = new Float32Array(all.length * FRAME_SAMPLES);
  all.forEach(({ level }, at) =>
    samples.set(
      NOISE.map((sample) => level * sample),
      at * FRAME_SAMPLES,
    ),
  );

  const speech = findSpeech(samples);
  const kept = Array.from(speech.frames, (at) => all[at]);
  const data = new Float32Array(kept.length * HEAD_OUTPUTS);
  kept.forEach(({ label = BLANK, by }, at) => {
    data[at * HEAD_OUTPUTS + label] = 12;
    data[at * HEAD_OUTPUTS + ADULT_VOICE] = by === "adult" ? 5 : -5;
  });
  const judge = (segment) => {
    const { labels } = segment;
    // The decoder may give a word the last sound of a misread one before it.
    const heard = segment.heard.slice(
      Math.max(
        0,
        segment.heard.findIndex(({ frame }) => kept[frame].opens),
      ),
    );
    const isWhole = kept[heard[0]?.frame]?.opens && kept[heard.at(-1).frame].closes;
    const score = Number(Boolean(isWhole) && heard.map(({ frame }) => kept[frame].label).join() === labels.join());
    return { evidence: { segment }, probability: score, score, phoneScores: labels.map(() => score) };
  };
  return {
    phrases,
    audio: { samples, emissions: emissionsOf(speech, [{ data, width: HEAD_OUTPUTS }], ENGLISH_PHONES) },
    steps: {
      costs: COSTS,
      judge: (_emissions, _prompt, segments) => segments.filter(({ word }) => word !== undefined).map(judge),
      voicePrints: (_vectors, groups) =>
        groups.map((frames) => ({
          place: [VOICES_APART * mean(frames.map((frame) => Number(kept[frame].isClassmate ?? 0)))],
          frames: frames.length,
        })),
      timePhones: (_samples, runs) =>
        runs.map((run) => run.map(({ phone, spike }) => ({ phone, start: spike - 0.03, end: spike + 0.05 }))),
    },
  };
}

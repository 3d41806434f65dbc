import assert from "node:assert/strict";
import { ScoringSettings } from "../../functions/contract/score.ts";
import { markEncoded } from "../../functions/engine/assess.ts";
import { idealReading } from "./ideal.ts";

export const PARK = "The dog ran to the park.";
export const DUCKS = "He fed six ducks on a rock.";
export const LAKE = "Then he swam in the lake.";
export const HOME = "Soon it was time to go home.";

export function assess(text, script, { settings = {}, ...options } = {}) {
  const { audio, steps, phrases } = idealReading(script, options);
  const request = { text, task: "passage", ...options, settings: ScoringSettings.parse(settings) };
  const { score, analysis } = markEncoded(steps, audio, request);
  return { ...score, phrases, analysis, steps };
}

/** The score that faultless models give a scripted reading of `text`, with the true times of the script's phrases. */
export function listen(text, script, options) {
  const reading = assess(text, script, options);
  assert.equal(reading.reason, undefined);
  return reading;
}

/** Every word that is not plainly correct, as "ducks substituted". */
export function miscues({ words }): string[] {
  return words.filter(({ mark }) => mark !== "correct").map(({ text, mark }) => `${text} ${mark}`);
}

export function allMarked(text: string, mark: string): string[] {
  return text.split(/\s+/).map((word) => `${word} ${mark}`);
}

export function extraKinds({ extras }): string[] {
  return [...new Set(extras.map(({ kind }) => kind))];
}

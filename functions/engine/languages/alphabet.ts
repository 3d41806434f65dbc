import type { Phone } from "../../contract/score.ts";
import type { Task } from "../../contract/tasks.ts";
import type { PassageWord } from "./passage.ts";

/** A sound, a part of a word or a word, from a transcript. `isJoined` if a hyphen ties it to the one before. */
export interface WrittenAnswer {
  phones: Phone[];
  isJoined: boolean;
}

/** What a language pack knows of letters and lone sounds, and of how beginners mistake them. */
export interface Alphabet {
  /** The sounds that a child is apt to give for this one, because they or their letters are alike. */
  mistakenFor(phone: Phone): Phone[];
  /** The names of the letters that stand for a sound. */
  namesOfSound(phone: Phone): Phone[][];
  /** What a child might say when asked for this letter's or digit's name: any other name, or its sound, and how often. */
  wrongNames(word: PassageWord): { phones: Phone[]; share: number }[];
  /** A transcript of answers to those items, and the way to write one answer in it. */
  answersIn(transcript: string, task: Task, items: PassageWord[]): WrittenAnswer[];
  written(phones: Phone[], task: Task): string;
}

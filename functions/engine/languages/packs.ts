import type { Language } from "../../contract/score.ts";
import { ENGLISH } from "./english/english.ts";
import type { LanguagePack } from "./language-pack.ts";

const PACKS: Partial<Record<Language, LanguagePack>> = { english: ENGLISH };

export const canHear = (language: Language) => language in PACKS;

/** People score a text that Earmark cannot hear. Its words are then counted, and its sounds guessed, as English ones. */
export const packOf = (language: Language = "english") => PACKS[language] ?? ENGLISH;

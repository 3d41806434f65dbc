import type { PhonicsCategory } from "../../contract/knowledge.ts";
import type { Phone } from "../../contract/score.ts";

/** Letters and the phones that they spell. A split spelling is written "a_e", and an ending "-ed". */
export interface PhonicsUnit {
  letters: string;
  phones: Phone[];
}

/** "c=K", "a_e=EY", "st=S T", "-ed=D". */
export function mappingId(letters: string, phones: readonly string[]): string {
  return `${letters}=${phones.join(" ")}`;
}

export function partsOf(id: string): PhonicsUnit {
  const [letters = "", sounds = ""] = id.split("=");
  return { letters, phones: sounds.split(" ") as Phone[] };
}

/** How a language's spelling is taught. */
export interface Phonics {
  /** A word in lower case, cut into what lessons teach, which together spell all its phones. None if it cannot be decoded. */
  unitsOf(word: string, phones: Phone[]): PhonicsUnit[];
  categoryOf(unit: PhonicsUnit): PhonicsCategory;
  /** A sound as teachers write it between slashes. */
  written(phones: Phone[]): string;
}

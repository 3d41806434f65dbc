import type { Phone } from "../../contract/score.ts";
import { packOf } from "../../engine/languages/packs.ts";
import type { PhonicsUnit } from "../../engine/languages/phonics.ts";

/** A student's skills are those of one language. Readings in another give no evidence. */
export const TRACED_LANGUAGE = packOf("english");

/** "c=K", "a_e=EY", "st=S T", "-ed=D". */
export function mappingId(letters: string, phones: readonly string[]): string {
  return `${letters}=${phones.join(" ")}`;
}

export function partsOf(id: string): PhonicsUnit {
  const [letters = "", sounds = ""] = id.split("=");
  return { letters, phones: sounds.split(" ") as Phone[] };
}

export const categoryOf = (id: string) => TRACED_LANGUAGE.phonics.categoryOf(partsOf(id));

/** "a_e → /ā/" */
export function mappingLabel(id: string): string {
  const { letters, phones } = partsOf(id);
  return `${letters} → /${TRACED_LANGUAGE.phonics.written(phones)}/`;
}

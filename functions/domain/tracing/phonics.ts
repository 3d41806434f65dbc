import { packOf } from "../../engine/languages/packs.ts";
import { partsOf } from "../../engine/languages/phonics.ts";

/** A student's skills are those of one language. Readings in another give no evidence. */
export const TRACED_LANGUAGE = packOf("english");

export const categoryOf = (id: string) => TRACED_LANGUAGE.phonics.categoryOf(partsOf(id));

/** "a_e → /ā/" */
export function mappingLabel(id: string): string {
  const { letters, phones } = partsOf(id);
  return `${letters} → /${TRACED_LANGUAGE.phonics.written(phones)}/`;
}

import { PHONES } from "../../../contract/score.ts";
import { phoneSet } from "../phone-set.ts";

/** So far, every phone that a score can name is English. */
export const ENGLISH_PHONES = phoneSet(PHONES);

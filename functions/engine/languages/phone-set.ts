import type { Phone } from "../../contract/score.ts";

/** A language's phones, and the labels by which its models number them. */
export interface PhoneSet {
  /** In the order of their labels. */
  list: readonly Phone[];
  /** The label after the last phone's, for a frame that holds none. */
  blank: number;
  labelCount: number;
  labelsOf: (phones: readonly Phone[]) => number[];
  phonesOf: (labels: readonly number[]) => Phone[];
}

export function phoneSet(list: readonly Phone[]): PhoneSet {
  const labelOf = new Map(list.map((phone, label) => [phone, label]));
  return {
    list,
    blank: list.length,
    labelCount: list.length + 1,
    labelsOf: (phones) => phones.map((phone) => labelOf.get(phone)!),
    phonesOf: (labels) => labels.map((label) => list[label]!),
  };
}

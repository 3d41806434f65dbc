import { isToken, piecesOf } from "../lines.ts";

/** Fewer could be a coincidence. */
const LEAST_LINES = 3;

const numberIn = (token: string | undefined) => Number(/^[([]?(\d+)[.)\]]?$/.exec(token ?? "")?.[1]);

/** Publishers count hyphenated words and titles in their own ways. */
const isAbout = (printed: number, counted: number) => Math.abs(printed - counted) <= 2 + 0.1 * counted;

/**
 * Whether each line carries a number that the child does not read: its place in a list, or the running count of words
 * that an examiner's copy has in its margin. Taken for words, each would be an error.
 */
export function hasMarginNumbers(text: string): boolean {
  const lines = text
    .split("\n")
    .map((line) => piecesOf(line).filter(isToken))
    // A row of nothing but numbers is there to be named.
    .filter((tokens) => tokens.length > 1 && !tokens.every((token) => numberIn(token) >= 0));
  let words = 0;
  const found = { places: 0, countsBefore: 0, countsAfter: 0 };
  for (const tokens of lines) {
    const [first, last] = [numberIn(tokens[0]), numberIn(tokens.at(-1))];
    if (first === found.places + 1) found.places++;
    if (isAbout(first, words)) found.countsBefore++;
    words += tokens.length - Number(first >= 0) - Number(last >= 0);
    if (isAbout(last, words)) found.countsAfter++;
  }
  // One line may be a title, which has no number.
  return Math.max(...Object.values(found)) >= Math.max(LEAST_LINES, lines.length - 1);
}

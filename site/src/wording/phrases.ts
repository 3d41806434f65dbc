/** What is false, empty or absent is left out. */
type Parts = readonly (string | number | false | null | undefined)[];

export const dotted = (parts: Parts) => parts.filter(Boolean).join(" · ");
export const sentences = (parts: Parts) => parts.filter(Boolean).join(" ");

/** A calendar day, such as 2027-01-15, is the same day in every time zone. */
export const day = (date: string, language = "en-US", dateStyle: "medium" | "long" = "medium") =>
  new Date(date.slice(0, 10)).toLocaleDateString(language, { dateStyle, timeZone: "UTC" });

export const moment = (time: string) =>
  new Date(time).toLocaleString("en-US", { dateStyle: "medium", timeStyle: "short" });

/** In the district's time zone, by which the server judges a date. Swedish dates are written as ISO 8601's are. */
export const today = (timeZone: string) => new Date().toLocaleDateString("sv-SE", { timeZone });

export const DAY_MS = 86_400_000;

/** Kept, because making one takes longer than most requests' reads. */
const dayFormats = new Map<string, Intl.DateTimeFormat>();

/** The calendar day in a time zone at an instant. */
export function dayIn(timeZone: string, instant: Date): string {
  // Swedish dates are written as ISO 8601's are.
  if (!dayFormats.has(timeZone)) dayFormats.set(timeZone, new Intl.DateTimeFormat("sv-SE", { timeZone }));
  return dayFormats.get(timeZone)!.format(instant);
}

export function daysBetween(from: string, to: string): number {
  return (Date.parse(to) - Date.parse(from)) / DAY_MS;
}

export function addDays(day: string, days: number): string {
  return new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);
}

export function isTimeZone(name: string): boolean {
  try {
    return Boolean(dayIn(name, new Date(0)));
  } catch {
    return false;
  }
}

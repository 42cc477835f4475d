/** A moment as the device's calendar and clock show it. */
export interface LocalTime {
  readonly year: number;
  /** From 1. */
  readonly month: number;
  readonly day: number;
  /** Such as `2026-03-09`. */
  readonly isoDate: string;
  /** Counts the calendar's days since 1970. */
  readonly dayNumber: number;
  /** Such as `08:05`. */
  readonly clock: string;
}

const MINUTES_IN_DAY = 1440;

const padded = (number: number): string => `${number}`.padStart(2, '0');

export function localTime(ms: number): LocalTime {
  // biome-ignore lint/style/noRestrictedGlobals: it only writes out a time that it is given.
  const date = new Date(ms);
  const [year, month, day] = [date.getFullYear(), date.getMonth() + 1, date.getDate()];
  const clock = `${padded(date.getHours())}:${padded(date.getMinutes())}`;
  const isoDate = `${year}-${padded(month)}-${padded(day)}`;
  const dayNumber = Math.floor((ms / 60_000 - date.getTimezoneOffset()) / MINUTES_IN_DAY);
  return { year, month, day, isoDate, dayNumber, clock };
}

/** The last moment of the day that is this many days after the one of `ms`, by the device's calendar. */
export function endOfDay(ms: number, daysLater: number): number {
  // biome-ignore lint/style/noRestrictedGlobals: it only counts from a time that it is given.
  const date = new Date(ms);
  date.setDate(date.getDate() + daysLater);
  return date.setHours(23, 59, 59, 999);
}

import { Temporal } from "temporal-polyfill";

// Times are stored as instants, and shown and entered as a wall clock in the course's zone has them.

export const MINUTE_MS = 60_000;
export const DAY_MS = 24 * 60 * MINUTE_MS;

const WALL_TIME = /^(19|2\d)\d\d-\d\d-\d\d[T ]\d\d:\d\d(:00)?$/;

const zoned = (instant: Date, zone: string): Temporal.ZonedDateTime =>
  Temporal.Instant.fromEpochMilliseconds(instant.getTime()).toZonedDateTimeISO(zone);

export function isTimeZone(zone: string): boolean {
  try {
    new Intl.DateTimeFormat("en", { timeZone: zone });
    return true;
  } catch {
    return false;
  }
}

/** "2026-10-28T18:00" */
export function wallTime(instant: Date, zone: string): string {
  return zoned(instant, zone).toPlainDateTime().toString({ smallestUnit: "minute" });
}

/** The instant, or what is wrong with the text. An hour that comes twice is taken as the later. */
export function readWallTime(text: string, zone: string): Date | string {
  if (!WALL_TIME.test(text)) return "must be a date and time such as 2026-10-28 18:00";
  let wall;
  try {
    wall = Temporal.PlainDateTime.from(text);
  } catch {
    return `${text} is not in the calendar`;
  }
  const found = wall.toZonedDateTime(zone, { disambiguation: "later" });
  if (!found.toPlainDateTime().equals(wall)) return `the clocks skip ${text} in ${zone}`;
  return new Date(found.epochMilliseconds);
}

/** The same time on the wall, even across a change of the clocks. */
export function daysLater(instant: Date, days: number, zone: string): Date {
  return new Date(zoned(instant, zone).add({ days }).epochMilliseconds);
}

const formats = new Map<string, Intl.DateTimeFormat>();

/** "Tue 24 Feb 2026, 23:59 EST" */
export function timeText(instant: Date, timeZone: string): string {
  const format =
    formats.get(timeZone) ??
    new Intl.DateTimeFormat("en-US", {
      timeZone,
      weekday: "short",
      day: "numeric",
      month: "short",
      year: "numeric",
      hour: "2-digit",
      minute: "2-digit",
      hourCycle: "h23",
      timeZoneName: "short",
    });
  formats.set(timeZone, format);
  const { weekday, day, month, year, hour, minute, timeZoneName } = Object.fromEntries(
    format.formatToParts(instant).map(({ type, value }) => [type, value]),
  );
  return `${weekday} ${day} ${month} ${year}, ${hour}:${minute} ${timeZoneName}`;
}

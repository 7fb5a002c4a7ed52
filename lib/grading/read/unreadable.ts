import { numberText } from "../../problem/numbers";

/** Why an entry cannot be read. Thrown inside the reader, and never out of it. */
export class Unreadable extends Error {}

export function twoReadings(text: string, first: number, second: number, fix: string): Unreadable {
  const [a, b] = [first, second].map((value) => numberText(value));
  return new Unreadable(`“${text}” could mean ${a} or ${b}. ${fix}`);
}

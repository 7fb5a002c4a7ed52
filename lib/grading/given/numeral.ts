import { asFraction } from "../../problem/numbers";
import { readEntry } from "../read";
import { Unreadable } from "../read/unreadable";
import { SPACED_NUMBERS } from "./cells";

/** As JavaScript prints a number. The reader would round the longest of these. */
const PRINTED = /^-?\d+(\.\d+)?(e-\d+)?$/;
const LONGEST_DECIMAL = 8;

/** Text that reads back as exactly this number: 1/3, rather than sixteen threes. */
export function writeNumeral(value: number): string {
  const decimal = String(value);
  const [top, bottom] = (decimal.length > LONGEST_DECIMAL && asFraction(value)) || [0, 1];
  return bottom > 1 && top / bottom === value ? `${top}/${bottom}` : decimal;
}

export function readNumeral(text: string, whole: boolean): number {
  const value = PRINTED.test(text) ? Number(text) + 0 : typedValue(text, whole);
  if (whole && !Number.isInteger(value)) throw new Unreadable(`“${text}” is not a whole number.`);
  return value;
}

function typedValue(text: string, whole: boolean): number {
  const reading = readEntry(text, { kind: whole ? "count" : "real" });
  if (reading.kind === "unreadable") throw new Unreadable(reading.message);
  if (reading.kind === "blank") throw new Unreadable("There is no number here.");
  return Number(reading.value);
}

/** Stricter than a box, where "100 200" and "0.2 -0.3" are each one number. */
export function readCell(cell: string, whole: boolean): number {
  if (SPACED_NUMBERS.test(cell)) throw new Unreadable(`“${cell}” could be one number or two.`);
  if (/^0\d\d$/.test(cell)) {
    throw new Unreadable(
      `“${cell}” looks like the end of a larger number. Leave thousands ungrouped.`,
    );
  }
  if (/^[-–—−]+$/.test(cell)) {
    throw new Unreadable("Type 0 in place of the dash, or join a minus sign to its number.");
  }
  if (isLabel(cell)) throw new Unreadable(`“${cell}” is not a number.`);
  return readNumeral(cell, whole);
}

/** Whether a cell is a name, such as NOUN or h1, rather than a number or a slip in typing one. */
export function isLabel(cell: string): boolean {
  if (!/\p{N}/u.test(cell)) return cell !== "";
  if (/^[-+−–]?[.,]?\p{N}/u.test(cell) || !/\p{L}/u.test(cell)) return false;
  return readEntry(cell, { kind: "real" }).kind !== "read";
}

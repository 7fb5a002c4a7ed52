import { distinct, range, sameItems } from "../../problem/lists";
import type { Row } from "./cells";
import { isLabel } from "./numeral";

// Tells a table's headings and labels from its numbers.

const isWhole = (cell: string): boolean => /^\d+$/.test(cell);

/** As columns are numbered: 1, 2, 3 or 0, 1, 2. */
export function countsUp(cells: readonly string[]): boolean {
  const first = cells[0] === "0" ? 0 : 1;
  return cells.length > 1 && cells.every((cell, j) => cell === String(first + j));
}

/** A label that was cut at its spaces is several cells. A dash among them is a missing number. */
export function leadingLabels(cells: readonly string[]): readonly string[] {
  const end = cells.findIndex((cell, j) => !isLabel(cell) || (j > 0 && !/\p{L}/u.test(cell)));
  return cells.slice(0, end < 0 ? 1 : end);
}

/** How many rows lie above the numbers: all of them, if there are none. */
export function headingRows(rows: readonly Row[], areProbabilities: boolean): number {
  const start = rows.findIndex(
    ({ cells }, i) =>
      cells.some((cell) => cell && !isLabel(cell)) && !isWordy(cells, rows.slice(i + 1)),
  );
  if (start < 0) return rows.length;
  const rest = rows.slice(start);
  const isHeading = isHeadedByNumbers(rest, areProbabilities) || isNumberedBothWays(rest);
  // Under a heading of words, such a row is more likely one that has lost its label.
  const isUnderHeading = start > 0 && rows[start - 1].cells.length === rest[0].cells.length;
  return isHeading && !isUnderHeading ? start + 1 : start;
}

/** Such as "Dim. 1 Dim. 2". If it is as long as the rows below, it is one of them with a slip. */
function isWordy(cells: readonly string[], below: readonly Row[]): boolean {
  const first = cells.findIndex(isWhole);
  return (
    first > 0 &&
    below.length > 0 &&
    cells.every((cell) => !cell || isWhole(cell) || isLabel(cell)) &&
    cells.slice(first).some((cell) => /^\p{L}+\.?$/u.test(cell)) &&
    cells.length !== below[below.length - 1].cells.length
  );
}

/** Beside an empty corner, over a rule, alone in having no label, or too big for probabilities. */
function isHeadedByNumbers(
  [{ cells, isRuledOff }, ...below]: readonly Row[],
  areProbabilities: boolean,
): boolean {
  const isLabelled = (row: Row): boolean => row.cells.length > 1 && isLabel(row.cells[0]);
  if (below.length === 0 || !below.every(isLabelled)) return false;
  if (isLabel(cells[0])) {
    const numbers = cells.filter((cell) => !isLabel(cell));
    const isImprobable = areProbabilities && countsUp(numbers) && numbers.includes("2");
    return isRuledOff === true || isImprobable;
  }
  // With a point or a sign, it is more likely a row that has lost its label.
  const areNames = cells.every((cell) => isWhole(cell) || isLabel(cell));
  return cells[0] === "" || (areNames && below.length > 1 && below[0].cells.length > cells.length);
}

/** As pandas prints a table whose rows and columns have no names. */
export function isNumberedBothWays([heading, ...below]: readonly Row[]): boolean {
  const columns = heading.cells.filter(Boolean);
  return (
    countsUp(columns) &&
    countsUp(below.map(({ cells }) => cells[0])) &&
    below.every(({ cells }) => cells.length === columns.length + 1)
  );
}

interface Heading {
  readonly columns?: readonly string[];
  /** The words before the columns' own. */
  readonly corner: readonly string[];
}

/** A corner that was cut at its spaces is several cells, so headings are counted from the right. */
export function headingOf(above: readonly Row[], width: number, rows?: readonly string[]): Heading {
  // pandas gives the name of the rows a line of its own.
  const line = above.findLast(({ cells }) => cells.length >= width) ?? above.at(-1);
  if (!line) return { corner: [] };
  const cells = line.cells.filter(Boolean);
  const words = rows?.flatMap((row) => row.split(" ")) ?? [];
  if (rows?.length === width && sameItems(cells.slice(-words.length), words)) {
    return { columns: rows, corner: [] };
  }
  const tail = cells.slice(-2 * width);
  const arePairs =
    width > 1 && tail.length === 2 * width && range(width).every((j) => tail[2 * j] === tail[0]);
  if (arePairs)
    return { columns: range(width).map((j) => `${tail[0]} ${tail[2 * j + 1]}`), corner: [] };
  // Over rows with no labels there is no corner.
  if (!rows) return { columns: cells, corner: [] };
  return { columns: cells.slice(-width), corner: cells.slice(0, -width) };
}

/** The word that every label starts with, as in "Actual spam" and "Actual ham". */
export function sharedWord(labels: readonly string[]): string | undefined {
  const [word] = labels[0].split(" ");
  const isShared = labels.every((label) => label.startsWith(`${word} `));
  // "Dim. 1" says more than "1".
  const areNumbered = labels.every((label) => isWhole(label.slice(word.length + 1)));
  return labels.length > 1 && isShared && !areNumbered ? word : undefined;
}

/** N and V from "P(N)" and "P(V)", or "P(w|N)" and "P(w|V)", or "Actual N" and "Actual V". */
export function bareNames(labels: readonly string[]): readonly string[] {
  if (labels.length < 2) return labels;
  const word = sharedWord(labels);
  const parts = labels.map((label) => /^(?:Pr?|π|pi)\(([^|]+)(?:\|(.+))?\)$/i.exec(label));
  const readings = [
    ...[1, 2].map((side) => parts.flatMap((part) => part?.[side]?.trim() ?? [])),
    word ? labels.map((label) => label.slice(word.length + 1)) : [],
  ];
  return readings.find((names) => distinct(names).length === labels.length) ?? labels;
}

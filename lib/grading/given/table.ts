import { distinct, transpose } from "../../problem/lists";
import { counted } from "../../problem/text";
import { Unreadable } from "../read/unreadable";
import { rowsIn, type Row } from "./cells";
import { isLabel, readCell, writeNumeral } from "./numeral";

/** Numbers, with any labels that were pasted round them. */
export interface Table {
  readonly numbers: readonly (readonly number[])[];
  readonly rows?: readonly string[];
  readonly columns?: readonly string[];
}

const TOTALS = /^(totals?|sum|Σ)$/i;

/** In columns that line up. */
export function writeTable(numbers: readonly (readonly number[])[]): string {
  const cells = numbers.map((row) => row.map(writeNumeral));
  const widthOf = (j: number): number => Math.max(...cells.map((row) => row[j]?.length ?? 0));
  return cells.map((row) => row.map((cell, j) => cell.padStart(widthOf(j))).join("  ")).join("\n");
}

/** Rows are counted in messages as they are among the numbers: a heading is not one. */
export function readTable(text: string, whole: boolean): Table {
  const all = rowsIn(text);
  const start = firstRowOfNumbers(all);
  const body = all.slice(start);
  const labels = body.map(({ cells }) => leadingLabels(cells));
  const isLabelled = labels.every((label) => label.length > 0);
  const rows = isLabelled ? labels.map((label) => label.join(" ")) : undefined;
  const nameOf = (i: number): string => `Row ${i + 1}${rows ? ` (${rows[i]})` : ""}`;

  const numbers = body.map(({ cells, doubt }, i) => {
    if (doubt) {
      throw new Unreadable(
        `${nameOf(i)}: ${doubt}. Use a point for decimals, spaces between numbers, and nothing between thousands.`,
      );
    }
    return cells
      .slice(isLabelled ? labels[i].length : 0)
      .map((cell, j) => cellAt(`${nameOf(i)}, column ${j + 1}`, cell, whole));
  });
  const width = commonest(numbers.map((row) => row.length));
  const ragged = numbers.findIndex((row) => row.length !== width);
  if (ragged >= 0) {
    const usual = numbers.findIndex((row) => row.length === width);
    const has = counted(numbers[ragged].length, "number");
    throw new Unreadable(`${nameOf(ragged)} has ${has}, but row ${usual + 1} has ${width}.`);
  }
  // A corner that was cut at its spaces is several cells, so headings are counted from the right.
  const columns = all[start - 1]?.cells.slice(isLabelled ? -width : 0).filter(Boolean);
  if (whole && [rows, columns].some((names) => TOTALS.test(names?.at(-1) ?? ""))) {
    throw new Unreadable("Leave out the totals, which would be counted as a class.");
  }
  return { numbers, rows: rows && bareNames(rows), columns: columns && bareNames(columns) };
}

/** One row, whether it was typed across or down. */
export function readVector(text: string, whole: boolean): Table {
  const table = readTable(text, whole);
  const [height, width] = [table.numbers.length, table.numbers[0].length];
  if (height === 1) return table;
  if (width === 1) return transposed(table);
  throw new Unreadable(`This has ${height} rows of ${width}, but takes one row or one column.`);
}

export function transposed({ numbers, rows, columns }: Table): Table {
  return { numbers: transpose(numbers), rows: columns, columns: rows };
}

function firstRowOfNumbers(rows: readonly Row[]): number {
  const start = rows.findIndex(({ cells }) => cells.some((cell) => cell && !isLabel(cell)));
  if (start < 0) throw new Unreadable("There are no numbers here.");
  return start === 0 && isHeadedByNumbers(rows) ? 1 : start;
}

/** Numbers can head columns too: beside an empty corner, over a rule, or alone in having no label. */
function isHeadedByNumbers([{ cells, isRuledOff }, ...below]: readonly Row[]): boolean {
  const isLabelled = (row: Row): boolean => row.cells.length > 1 && isLabel(row.cells[0]);
  if (below.length === 0 || !below.every(isLabelled)) return false;
  if (isLabel(cells[0])) return isRuledOff === true;
  // With a point or a sign, it is more likely a row that has lost its label.
  const areWhole = cells.every((cell) => /^\d+$/.test(cell));
  return cells[0] === "" || (areWhole && below.length > 1 && below[0].cells.length > cells.length);
}

/** A label that was cut at its spaces is several cells. A dash among them is a missing number. */
function leadingLabels(cells: readonly string[]): readonly string[] {
  const end = cells.findIndex((cell, j) => !isLabel(cell) || (j > 0 && !/\p{L}/u.test(cell)));
  return cells.slice(0, end < 0 ? 1 : end);
}

/** N and V from "P(N)" and "P(V)", or spam and ham from "Actual spam" and "Actual ham". */
function bareNames(labels: readonly string[]): readonly string[] {
  const parts = labels.map((label) => /^(?:P\(([^|]+)(?:\|.*)?\)|(\S+) (.+))$/i.exec(label));
  const names = parts.flatMap((part) =>
    part && part[2] === parts[0]?.[2] ? [part[1] ?? part[3]] : [],
  );
  return labels.length > 1 && distinct(names).length === labels.length ? names : labels;
}

function cellAt(place: string, cell: string, whole: boolean): number {
  if (cell === "") throw new Unreadable(`${place} is empty. Type 0 if that is meant.`);
  try {
    return readCell(cell, whole);
  } catch (error) {
    throw error instanceof Unreadable ? new Unreadable(`${place}: ${error.message}`) : error;
  }
}

function commonest(lengths: readonly number[]): number {
  const count = (length: number): number => lengths.filter((other) => other === length).length;
  return distinct(lengths).reduce((best, length) => (count(length) > count(best) ? length : best));
}

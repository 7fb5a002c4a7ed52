import { distinct, transpose } from "../../problem/lists";
import { counted } from "../../problem/text";
import { Unreadable } from "../read/unreadable";
import { rowsIn } from "./cells";
import { START, STOP } from "./ends";
import {
  bareNames,
  countsUp,
  headingOf,
  headingRows,
  isNumberedBothWays,
  leadingLabels,
  sharedWord,
} from "./headings";
import { readCell, writeNumeral } from "./numeral";
import { withoutTotalColumn, withoutTotalRow } from "./totals";

/** Numbers, with any labels that were pasted round them. */
export interface Table {
  readonly numbers: readonly (readonly number[])[];
  readonly rows?: readonly string[];
  readonly columns?: readonly string[];
  /** What was left out, and what could have been read in another way. */
  readonly notes?: readonly string[];
}

/** In columns that line up. */
export function writeTable(numbers: readonly (readonly number[])[]): string {
  const cells = numbers.map((row) => row.map(writeNumeral));
  const widthOf = (j: number): number => Math.max(...cells.map((row) => row[j]?.length ?? 0));
  return cells.map((row) => row.map((cell, j) => cell.padStart(widthOf(j))).join("  ")).join("\n");
}

/** Rows are counted in messages as they are among the numbers: a heading is not one. */
export function readTable(text: string, whole: boolean, areProbabilities = false): Table {
  const all = rowsIn(text);
  const start = headingRows(all, areProbabilities);
  const body = all.slice(start);
  if (body.length === 0) throw new Unreadable("There are no numbers here.");
  const isNumbered = start > 0 && isNumberedBothWays(all.slice(start - 1));
  const labels = body.map(({ cells }) => (isNumbered ? cells.slice(0, 1) : leadingLabels(cells)));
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
  const { columns, corner } = headingOf(all.slice(0, start), width, rows);
  // No sentence stops at its start, so that cell is often left blank.
  if (START.test(rows?.[0] ?? "") && STOP.test(columns?.at(-1) ?? "")) {
    if (numbers[0].length === width - 1) numbers[0].push(0);
  }
  const inner = withoutTotalRow({ numbers, rows, columns }, whole);
  refuseRagged(inner.numbers, width, nameOf);
  const table = withoutTotalColumn(inner, whole);
  const notes = [...(table.notes ?? []), ...doubtsAbout(table, corner, whole)];
  return {
    numbers: table.numbers,
    rows: table.rows && bareNames(table.rows),
    columns: table.columns && bareNames(table.columns),
    ...(notes.length > 0 && { notes }),
  };
}

function refuseRagged(
  numbers: Table["numbers"],
  width: number,
  nameOf: (i: number) => string,
): void {
  const ragged = numbers.findIndex((row) => row.length !== width);
  if (ragged < 0) return;
  const usual = numbers.findIndex((row) => row.length === width);
  const has = counted(numbers[ragged].length, "number");
  throw new Unreadable(`${nameOf(ragged)} has ${has}, but row ${usual + 1} has ${width}.`);
}

function* doubtsAbout(
  { numbers, rows, columns }: Table,
  corner: readonly string[],
  whole: boolean,
): Iterable<string> {
  if (corner.length > 1) {
    yield `“${corner.join(" ")}” is read as the corner. If headings hold spaces, put tabs or semicolons between them.`;
  }
  if (rows && rows.length > 2 && !columns && countsUp(numbers[0].map(String))) {
    yield `The row “${rows[0]}” is read as numbers. If it is the headings, delete “${rows[0]}”.`;
  }
  // Dropping "Actual" in silence could swap precision and recall.
  const word = whole && rows && sharedWord(rows);
  if (word) yield `Its rows are headed “${word}”: check that the form says the same of them.`;
}

/** One row, whether it was typed across or down. */
export function readVector(text: string, whole: boolean, areProbabilities = false): Table {
  const table = readTable(text, whole, areProbabilities);
  const [height, width] = [table.numbers.length, table.numbers[0].length];
  if (height === 1) return table;
  if (width === 1) return transposed(table);
  throw new Unreadable(`This has ${height} rows of ${width}, but takes one row or one column.`);
}

export function transposed(table: Table): Table {
  return { ...table, numbers: transpose(table.numbers), rows: table.columns, columns: table.rows };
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

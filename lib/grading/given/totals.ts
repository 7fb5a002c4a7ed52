import { total, transpose } from "../../problem/lists";
import { Unreadable } from "../read/unreadable";
import type { Table } from "./table";

type Lines = Table["numbers"];

/** Each of these can also be a word of a vocabulary, so the numbers must bear it out. */
const TOTALS = /^((row|column|grand) )?(totals?|sums?|all|overall|Σ|∑)$/i;
/** Printed decimals are rounded, and their total may not be. */
const ROUNDING = 0.011;

/** Whether the last line is the sum of those before it. It may leave out the grand total. */
export function endsWithTotals(lines: Lines): boolean {
  const parts = lines.slice(0, -1);
  const adds = (sum: number, j: number): boolean =>
    Math.abs(total(parts.map((line) => line[j])) - sum) <= ROUNDING * Math.min(1, Math.abs(sum));
  return parts.length > 1 && lines[parts.length].every(adds);
}

function isTotalled(lines: Lines, labels: Table["rows"], whole: boolean): boolean {
  const label = labels?.at(-1) ?? "";
  if (!TOTALS.test(label)) return false;
  if (endsWithTotals(lines)) return true;
  if (!whole || !/total/i.test(label)) return false;
  throw new Unreadable(
    `“${label}” is not the sum of the others. Mend it, or leave out the totals.`,
  );
}

export function withoutTotalRow(table: Table, whole: boolean): Table {
  const { numbers, rows, notes = [] } = table;
  if (!isTotalled(numbers, rows, whole)) return table;
  return {
    ...table,
    numbers: numbers.slice(0, -1),
    rows: rows?.slice(0, -1),
    notes: [...notes, `The row “${rows?.at(-1)}” is left out as totals.`],
  };
}

export function withoutTotalColumn(table: Table, whole: boolean): Table {
  const { numbers, columns, notes = [] } = table;
  if (!isTotalled(transpose(numbers), columns, whole)) return table;
  return {
    ...table,
    numbers: numbers.map((row) => row.slice(0, -1)),
    columns: columns?.slice(0, -1),
    notes: [...notes, `The column “${columns?.at(-1)}” is left out as totals.`],
  };
}

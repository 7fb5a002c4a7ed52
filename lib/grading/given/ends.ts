import type { Field, Grid, Shape } from "../../problem/shape";
import { Unreadable } from "../read/unreadable";
import type { Table } from "./table";

// Textbooks print the start probabilities as a row of the transitions, and stops as a column.
// Here each has a field of its own.

export const START = /^(<s>|[<⟨[]?(bos|start)[>⟩\]]?|π|∅)$/i;
export const STOP = /^(<[/\\]s>|<e>|[<⟨[]?(eos|stop|end)[>⟩\]]?)$/i;

export interface Parted {
  readonly table: Table;
  /** The lines that were taken out, each as one row, with the field that it belongs in. */
  readonly ends: readonly (readonly [Field & Grid, Table])[];
}

export function partedFromEnds(pasted: Table, grid: Grid, { fields }: Shape): Parted {
  if (!grid.start) return { table: pasted, ends: [] };
  const { numbers, rows = [], columns = [] } = pasted;
  const intoStart = columns.findIndex((label) => START.test(label));
  if (intoStart >= 0 && numbers.some((row) => row[intoStart] !== 0)) {
    throw new Unreadable(
      `Nothing leads to “${columns[intoStart]}”, but its column is not all 0. Each row must be the tag that comes first.`,
    );
  }
  // An "End" that other tags follow is a tag like them.
  const isStop = (label: string): boolean =>
    STOP.test(label) &&
    !numbers[rows.indexOf(label)]?.some((p, j) => p > 0 && columns[j] !== label);
  const inner = <T>(items: readonly T[], labels: readonly string[]): T[] =>
    items.filter((_, i) => !START.test(labels[i] ?? "") && !isStop(labels[i] ?? ""));
  const body = inner(numbers, rows).map((row) => inner(row, columns));
  if (!body[0]?.length) throw new Unreadable("This needs a row and a column for each tag.");
  const from = pasted.rows && inner(rows, rows);
  const to = pasted.columns && inner(columns, columns);

  const ends: [Field & Grid, Table][] = [];
  const notes = [...(pasted.notes ?? [])];
  function move(key: string | undefined, name: string, line: Table): void {
    const field = fields.find((member) => member.key === key);
    if (field?.kind !== "vector") {
      throw new Unreadable(`This exercise has no use for the ${name}. Take it out of this table.`);
    }
    ends.push([field, line]);
    notes.push(`The ${name} was copied to “${field.title}”.`);
  }
  const start = rows.findIndex((label) => START.test(label));
  if (start >= 0) {
    const line = { numbers: [inner(numbers[start], columns)], columns: to ?? from };
    move(grid.start, `row “${rows[start]}”`, line);
  }
  const stop = columns.findIndex(isStop);
  if (stop >= 0) {
    const line = { numbers: [inner(numbers, rows).map((row) => row[stop])], columns: from ?? to };
    move(grid.stop, `column “${columns[stop]}”`, line);
  }
  return { table: { numbers: body, rows: from, columns: to, notes }, ends };
}

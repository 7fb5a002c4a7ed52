import { distinct, sameItems, transpose } from "../../problem/lists";
import type { Grid } from "../../problem/shape";
import { counted, listOf } from "../../problem/text";
import { Unreadable } from "../read/unreadable";
import { START } from "./ends";
import { transposed, type Table } from "./table";
import { endsWithTotals } from "./totals";

// A table's rows and columns are named by other fields, such as the tags. Where it is pasted with
// labels of its own, they either fill those fields or say how it must be turned to match them.

interface NameList {
  readonly title: string;
  readonly names: readonly string[];
}

/** The lists of words in a `given`, by their keys. */
export type NameLists = Readonly<Record<string, NameList | undefined>>;

const AXES = ["rows", "columns"] as const;
type Axis = (typeof AXES)[number];

const listFor = (grid: Grid, axis: Axis, lists: NameLists): NameList | undefined =>
  lists[grid[axis] ?? ""];

const lengthOf = ({ numbers }: Table, axis: Axis): number =>
  axis === "rows" ? numbers.length : numbers[0].length;

function sameInAnyOrder(
  a: readonly string[] | undefined,
  b: readonly string[] | undefined,
): boolean {
  return a !== undefined && b !== undefined && sameItems(a.toSorted(), b.toSorted());
}

/** An axis's labels, if there is exactly one for each of its lines. */
function labelsOn(table: Table, axis: Axis): readonly string[] | undefined {
  return table[axis]?.length === lengthOf(table, axis) ? table[axis] : undefined;
}

function isSideways(table: Table, grid: Grid, lists: NameLists): boolean {
  const matches = (pasted: Axis, wanted: Axis): boolean =>
    sameInAnyOrder(labelsOn(table, pasted), listFor(grid, wanted, lists)?.names);
  return (
    grid.kind === "table" &&
    (matches("rows", "columns") || matches("columns", "rows")) &&
    !matches("rows", "rows") &&
    !matches("columns", "columns")
  );
}

/** The names that a table's labels give to each list, where they are new and say one thing. */
export function namesOffered(
  pasted: Table,
  grid: Grid,
  lists: NameLists,
): Map<string, readonly string[]> {
  const table = isSideways(pasted, grid, lists) ? transposed(pasted) : pasted;
  const offered = new Map<string, readonly string[]>();
  const disagree =
    grid.rows === grid.columns &&
    table.rows &&
    table.columns &&
    !sameInAnyOrder(table.rows, table.columns);
  if (disagree) return offered;
  for (const axis of AXES) {
    const [key, labels] = [grid[axis], labelsOn(table, axis)];
    // One label before a single row is more often the table's own name than a row's.
    if (!key || !labels || labels.length < 2 || offered.has(key)) continue;
    if (!sameInAnyOrder(labels, lists[key]?.names)) offered.set(key, labels);
  }
  return offered;
}

interface Aligned {
  readonly numbers: Table["numbers"];
  /** How it was read, and what became of its labels. */
  readonly notes: readonly string[];
}

/** The numbers in the order of the lists that name them. */
export function aligned(pasted: Table, grid: Grid, lists: NameLists): Aligned {
  if (grid.rows && grid.rows === grid.columns) refuseExtraLines(pasted);
  const sideways = isSideways(pasted, grid, lists);
  let table = sideways ? transposed(pasted) : pasted;
  const notes = sideways ? ["Its labels show that it is on its side, so it was transposed."] : [];
  const used: string[] = [];
  for (const axis of AXES) {
    const labels = table[axis];
    const list = listFor(grid, axis, lists);
    if (list && !labels && mayBeTotalled(table, axis, list)) {
      notes.push(`Its last ${axis.slice(0, -1)} adds up the others. If it is totals, take it out.`);
    }
    if (!labels) continue;
    if (!list || !sameInAnyOrder(labelsOn(table, axis), list.names)) {
      notes.push(`Left out as ${labels.length > 1 ? "labels" : "a label"}: ${labels.join(", ")}.`);
    } else if (sameItems(labels, list.names) || distinct(labels).length < labels.length) {
      used.push(`“${list.title}”`);
    } else {
      table = reordered(
        table,
        axis,
        list.names.map((name) => labels.indexOf(name)),
      );
      notes.push(`It was put in the order of “${list.title}”.`);
    }
  }
  if (used.length > 0) notes.push(`Its labels are used as ${listOf(distinct(used))}.`);
  return {
    numbers: table.numbers,
    notes: [sizeOf(table, grid, lists), ...(table.notes ?? []), ...distinct(notes)],
  };
}

function mayBeTotalled(table: Table, axis: Axis, { names }: NameList): boolean {
  const lines = axis === "rows" ? table.numbers : transpose(table.numbers);
  return lines.length === names.length + 1 && endsWithTotals(lines);
}

/** Where one list names both rows and columns, as the tags do. */
function refuseExtraLines({ numbers, rows = [], columns = [] }: Table): void {
  const start = numbers.length > numbers[0].length && rows.find((label) => START.test(label));
  if (start) throw new Unreadable(`“${start}” has a row but no column. Take it out of this table.`);
  const onlyRow = rows.find((label) => !columns.includes(label));
  const extra = onlyRow ?? columns.find((label) => !rows.includes(label));
  if (!extra || rows.filter((label) => columns.includes(label)).length < 2) return;
  const [line, other] = onlyRow ? ["row", "column"] : ["column", "row"];
  throw new Unreadable(`“${extra}” has a ${line} but no ${other}. Take it out of this table.`);
}

function reordered(table: Table, axis: Axis, order: readonly number[]): Table {
  const { numbers } = table;
  return {
    ...table,
    numbers:
      axis === "rows"
        ? order.map((i) => numbers[i])
        : numbers.map((row) => order.map((j) => row[j])),
  };
}

/** Such as "2 rows (N, V) and 3 columns (but “Vocabulary” has 4)." */
function sizeOf(table: Table, grid: Grid, lists: NameLists): string {
  const extent = (axis: Axis, noun: string): string => {
    const length = lengthOf(table, axis);
    const { title, names = [] } = listFor(grid, axis, lists) ?? {};
    if (names.length === 0) return counted(length, noun);
    const aside = names.length === length ? names.join(", ") : `but “${title}” has ${names.length}`;
    return `${counted(length, noun)} (${aside})`;
  };
  return grid.kind === "vector"
    ? `${extent("columns", "number")}.`
    : `${extent("rows", "row")} and ${extent("columns", "column")}.`;
}

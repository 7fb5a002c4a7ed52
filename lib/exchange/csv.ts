import Papa from "papaparse";

export type Cell = string | number | null;

/** What a spreadsheet would run as a formula. Papa's own pattern misses a cell with a newline. */
const FORMULA = /^[=+\-@\t\r]/;

/** Lines of CSV, each with its ending. Text stays text in a spreadsheet, and −0.5 stays a number. */
export function csvLines(rows: readonly (readonly Cell[])[], { quotes = false } = {}): string {
  if (rows.length === 0) return "";
  return `${Papa.unparse(rows as Cell[][], { escapeFormulae: FORMULA, quotes })}\r\n`;
}

/** Without it, Excel takes a file's accents for something else. */
export const BOM = "\ufeff";

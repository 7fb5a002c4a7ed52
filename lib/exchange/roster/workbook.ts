import { zipSync } from "fflate";
import readXlsxFile from "read-excel-file/universal";
import { InputError } from "../../problem/input";
import { countKnownHeadings } from "./headings";
import { ROWS_SEARCHED } from "./layout";
import { quoted } from "./rows";
import { unpackWorkbook } from "./unpack";
import { withLeadingZeros } from "./zeros";

/** Excel keeps 15 digits of a number, and writes zeros for the rest. */
const FIRST_ROUNDED = 1e15;

interface Sheet {
  readonly name: string;
  readonly table: string[][];
}

/** The sheet that has a roster's headings, or else the longest. */
export async function readWorkbook(bytes: Uint8Array): Promise<string[][]> {
  const sheets = await readSheets(bytes).catch((error: unknown) => {
    if (error instanceof InputError) throw error;
    throw new InputError(
      "This file is damaged, or is not an Excel workbook. Save it again as .xlsx or “CSV UTF-8”.",
      { cause: error },
    );
  });
  const rosters = sheets.filter(({ table }) =>
    table.slice(0, ROWS_SEARCHED).some((cells) => countKnownHeadings(cells) > 1),
  );
  if (rosters.length > 1) {
    throw new InputError(
      `The sheets ${quoted(rosters[0].name)} and ${quoted(rosters[1].name)} both look like rosters. Save the one that you want as a file of its own.`,
    );
  }
  const sheet = rosters[0] ?? sheets.sort((a, b) => b.table.length - a.table.length)[0];
  if (!sheet?.table.length) throw new InputError("The roster is empty.");
  return sheet.table;
}

async function readSheets(bytes: Uint8Array): Promise<Sheet[]> {
  // Packed again, so that the library reads only what has been measured.
  const measured = zipSync(withLeadingZeros(unpackWorkbook(bytes)), { level: 0 });
  const sheets = await readXlsxFile(new Blob([measured]), { parseNumber: numberText });
  return sheets.map(({ sheet, data }) => ({
    name: sheet,
    table: data.map((cells) => cells.map(cellText)),
  }));
}

/** A number that has lost digits is given as Excel shows it, which an id is then refused for. */
function numberText(stored: string): string {
  const number = Number(stored);
  if (number >= FIRST_ROUNDED) return number.toExponential(5).toUpperCase();
  return /^\d+$/.test(stored) ? stored : String(number);
}

function cellText(cell: unknown): string {
  return cell instanceof Date ? (cell.toJSON() ?? "").slice(0, 10) : String(cell ?? "");
}

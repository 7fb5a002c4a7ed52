import type { MistakeNote } from "@/lib/problem/exercise";
import { table, type Table } from "@/lib/problem/statement";
import { prose, type Text } from "@/lib/problem/text";
import type { Counts } from "@/lib/solvers/confusion-matrix";

/** The id of a confusion matrix in a statement. */
export const COUNTS = "counts";

export function countsTable({ classes, counts, rows }: Counts): Table {
  const guessed = classes.map((name): Text => prose`guessed *${name}*`);
  const actual = classes.map((name): Text => prose`actually *${name}*`);
  return table({
    id: COUNTS,
    caption: `Confusion matrix, with a row for each ${rows} class`,
    columns: rows === "guessed" ? actual : guessed,
    rows: rows === "guessed" ? guessed : actual,
    cells: counts,
    shaded: true,
  });
}

export const TRANSPOSED_COUNTS: MistakeNote = {
  title: "Matrix read the other way",
  sentence:
    "You read the matrix with guessed and actual swapped, which trades false positives for false negatives, and precision for recall.",
};

import writeExcelFile from "write-excel-file/node";
import type { Course } from "../../classroom/courses/access";
import { gradebookFor } from "../../classroom/grades/gradebook";
import { markedSteps, type MarkedStep } from "../../classroom/grades/marked-steps";
import type { Site } from "../../platform/site";
import { BOM, csvLines, type Cell } from "../csv";
import { leftOutOf, tableOf, type LeftOut } from "./formats";
import type { ExportFormat } from "./names";

export interface GradeFile {
  readonly name: string;
  readonly type: string;
  readonly parts: AsyncIterable<Uint8Array> | Iterable<Uint8Array>;
  readonly leftOut?: LeftOut;
}

const CSV = "text/csv; charset=utf-8";
const XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

const yesOrNo = (flag: boolean): string => (flag ? "yes" : "no");

const STEP_COLUMNS: Readonly<Record<string, (step: MarkedStep) => Cell | undefined>> = {
  Name: ({ student }) => student.name,
  Email: ({ student }) => student.email,
  "Student ID": ({ student }) => student.studentId,
  Username: ({ student }) => student.login,
  Section: ({ student }) => student.section,
  Set: ({ set }) => set,
  Problem: ({ problem }) => problem,
  Exercise: ({ exercise }) => exercise,
  Try: ({ number }) => number,
  "Sent at": ({ at }) => at.toISOString(),
  "Try counts": ({ isCounted }) => yesOrNo(isCounted),
  "Try credit": ({ tryCredit }) => tryCredit,
  Step: ({ step }) => step,
  Entry: ({ entry }) => entry,
  Verdict: ({ verdict }) => verdict,
  Mistakes: ({ mistakes }) => mistakes?.join(" "),
  Credit: ({ credit }) => credit,
  Overridden: ({ isOverridden }) => yesOrNo(isOverridden),
};

async function* stepLines(site: Site, course: Course): AsyncIterable<Uint8Array> {
  yield Buffer.from(BOM + csvLines([Object.keys(STEP_COLUMNS)]));
  const columns = Object.values(STEP_COLUMNS);
  for await (const steps of markedSteps(site, course))
    yield Buffer.from(csvLines(steps.map((step) => columns.map((cellOf) => cellOf(step) ?? null))));
}

/** For a caller who has checked the right, or who runs the server. */
export async function gradeFile(
  site: Site,
  course: Course,
  format: ExportFormat,
): Promise<GradeFile> {
  const name = `${course.title} ${format === "csv" || format === "xlsx" ? "grades" : format}`;
  if (format === "steps") return { name: `${name}.csv`, type: CSV, parts: stepLines(site, course) };
  const book = await gradebookFor(site, course);
  const { cells, quotesAll } = tableOf(book, format);
  if (format === "xlsx") {
    const layout = {
      stickyRowsCount: 1,
      stickyColumnsCount: 1,
      columns: cells[0].map((_, i) => ({ width: i < 2 ? 30 : 14 })),
    };
    return {
      name: `${name}.xlsx`,
      type: XLSX,
      parts: [await writeExcelFile(cells, layout).toBuffer()],
    };
  }
  // An importer could take the mark for part of its first heading.
  const text = (format === "csv" ? BOM : "") + csvLines(cells, { quotes: quotesAll });
  return {
    name: `${name}.csv`,
    type: CSV,
    parts: [Buffer.from(text)],
    leftOut: leftOutOf(book, format),
  };
}

import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { courseCalled } from "../classroom/courses/courses";
import { gradeFile } from "../exchange/gradebook";
import type { ExportFormat } from "../exchange/gradebook/names";
import { InputError } from "../problem/input";
import { withSite } from "./site";

export function exportGrades(root: string, course: string, format: ExportFormat): Promise<void> {
  if (format === "xlsx" && process.stdout.isTTY)
    throw new InputError("A workbook is not text. Send it to a file, as in: > grades.xlsx");
  return withSite(root, async (site) => {
    const { parts, leftOut } = await gradeFile(site, await courseCalled(site, course), format);
    await pipeline(Readable.from(parts), process.stdout, { end: false });
    if (!leftOut) return;
    console.error(`Left out, for want of ${leftOut.lacking}:`);
    for (const { name } of leftOut.students) console.error(`  ${name}`);
  });
}

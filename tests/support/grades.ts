import Papa from "papaparse";
import { membershipOf } from "@/lib/classroom/courses/access";
import { regrade, regradeSchema } from "@/lib/classroom/grades/regrade";
import { gradeFile } from "@/lib/exchange/gradebook";
import { SPAM_KEY } from "./builders";

/** Recall is wrong, and F1 = 2 × 0.75 × 0.5 / 1.25 follows from it. */
export const SLIPPED = { ...SPAM_KEY, recall: "0.5", f1: "0.6" };

export async function exported({ site, instructor, courseId }, format) {
  const { course } = await membershipOf(site, instructor, courseId, "own");
  const { parts, leftOut } = await gradeFile(site, course, format);
  const chunks = [];
  for await (const part of parts) chunks.push(part);
  const bytes = Buffer.concat(chunks);
  const text = new TextDecoder().decode(bytes);
  return {
    bytes,
    text,
    leftOut,
    rows: Papa.parse(text, { header: true, skipEmptyLines: true }).data,
  };
}

/** Runs every batch, and gives the changes as "Ann Lee: 4/8 → 8/8". */
export async function regradeAll({ site, instructor, setId }, asked = {}, by = instructor) {
  const changes = [];
  let batch = { done: 0, total: 1 };
  while (batch.done < batch.total) {
    batch = await regrade(
      site,
      by,
      setId,
      regradeSchema.parse({ isPreview: false, ...asked, after: batch.after }),
    );
    changes.push(...batch.changes);
  }
  return changes
    .map(({ name, from, to }) => `${name}: ${from.points}/${from.outOf} → ${to.points}/${to.outOf}`)
    .sort();
}

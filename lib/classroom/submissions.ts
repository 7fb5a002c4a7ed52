import { z } from "zod";
import { markSheet, stepsAsked } from "../grading/mark";
import type { Answers, Marks, Mode, Verdict } from "../grading/verdict";
import type { Actor } from "../platform/accounts";
import type { Site } from "../platform/site";
import type { Exercise } from "../problem/exercise";
import { InputError } from "../problem/input";
import { answersTo, releasedAttempt } from "./attempts";
import { answersSchema, modeSchema, readJson, stepMarksSchema } from "./stored";

export const sheetSchema = z.object({ answers: answersSchema, mode: modeSchema });

export interface Submission {
  /** From 1, within its attempt. */
  readonly number: number;
  readonly answers: Answers;
  readonly mode: Mode;
  readonly marks: Marks;
}

/** A sheet is marked and stored, or sent back at no cost with the boxes that cannot be read. */
export type Outcome =
  | { readonly submission: Submission; readonly exercise: Exercise }
  | { readonly unreadable: readonly string[] };

interface StoredSheet {
  readonly answers: string;
  readonly mode: string;
  readonly marks: string;
  readonly score: number;
}

export function storedSheet({ answers, mode, marks }: Omit<Submission, "number">): StoredSheet {
  return {
    answers: JSON.stringify(answers),
    mode,
    marks: JSON.stringify(marks.steps),
    score: marks.score,
  };
}

export function submissionOf(row: StoredSheet & { number: number }): Submission {
  return {
    number: row.number,
    answers: readJson(answersSchema, row.answers),
    mode: modeSchema.parse(row.mode),
    marks: { score: row.score, steps: readJson(stepMarksSchema, row.marks) },
  };
}

export async function submit(
  site: Site,
  actor: Actor,
  attemptId: string,
  { answers: typed, mode }: { answers: Answers; mode: Mode },
): Promise<Outcome> {
  const { problem } = await releasedAttempt(site, actor, attemptId);
  const answers = answersTo(stepsAsked(problem, mode), typed);
  // Marked before the transaction, which holds up every other write while it is open.
  const marks = markSheet(problem, answers, { mode });
  const ids = Object.keys(marks.steps);
  const marked = (verdict: Verdict): string[] =>
    ids.filter((id) => marks.steps[id].verdict === verdict);
  if (marked("unreadable").length > 0) return { unreadable: marked("unreadable") };
  if (marked("blank").length === ids.length) throw new InputError("Fill in a box first.");

  const sheet = storedSheet({ answers, mode, marks });
  const submission = await site.db.$transaction(async (tx) => {
    const latest = await tx.submission.findFirst({
      where: { attemptId },
      orderBy: { number: "desc" },
    });
    // A retried request, or the same sheet sent again, is still one submission.
    if (latest?.answers === sheet.answers && latest.mode === mode) return submissionOf(latest);
    const number = (latest?.number ?? 0) + 1;
    const data = { attemptId, number, ...sheet, createdAt: site.now() };
    await tx.submission.create({ data, select: { id: true } });
    return { number, answers, mode, marks };
  });
  return { submission, exercise: problem.exercise };
}

import { z } from "zod";
import type { Answers, Mode } from "../grading/verdict";
import type { Actor } from "../platform/accounts";
import type { Site } from "../platform/site";
import { answersTo, isOutOfTime, ownAttempt } from "./attempts";
import { ConflictError, ForbiddenError } from "./errors";
import { answersSchema, modeSchema, readJson } from "./stored";

export interface Draft {
  readonly answers: Answers;
  readonly mode: Mode;
  /** Rises with every edit. 0 is the empty sheet. */
  readonly revision: number;
}

const revision = z.number().int().min(0).max(1e9);

export const draftEditSchema = z.object({
  answers: answersSchema,
  mode: modeSchema,
  revision,
  /** The tab that is saving, and the last revision that it knows to be stored. */
  writer: z.string().min(1).max(40),
  base: revision,
  /** Set once the student has chosen this tab's entries over a newer draft. */
  overwrite: z.boolean().optional(),
});
export type DraftEdit = z.infer<typeof draftEditSchema>;

export function draftOf(row: { answers: string; mode: string; revision: number }): Draft {
  const answers = readJson(answersSchema, row.answers);
  return { answers, mode: modeSchema.parse(row.mode), revision: row.revision };
}

/** Gives the revision that is now stored. A stale tab never saves over a newer draft unasked. */
export async function saveDraft(
  site: Site,
  actor: Actor,
  attemptId: string,
  edit: DraftEdit,
): Promise<number> {
  const { problem, runningMock } = await ownAttempt(site, actor, attemptId);
  if (runningMock && isOutOfTime(site, runningMock)) throw new ForbiddenError("The time is up.");
  const answers = JSON.stringify(answersTo(problem.key.steps, edit.answers));
  return site.db.$transaction(async (tx) => {
    const stored = await tx.draft.findUnique({ where: { attemptId } });
    if (stored?.writer === edit.writer) {
      // A tab's own saves can overtake one another, and their replies can be lost.
      if (edit.revision <= stored.revision) return stored.revision;
    } else if (stored && stored.revision !== edit.base && !edit.overwrite) {
      throw new ConflictError("Newer work on this problem was saved from another tab.");
    }
    const { mode, writer } = edit;
    const next = Math.max(edit.revision, (stored?.revision ?? 0) + 1);
    const draft = { answers, mode, writer, revision: next, savedAt: site.now() };
    await tx.draft.upsert({ where: { attemptId }, create: { attemptId, ...draft }, update: draft });
    return next;
  });
}

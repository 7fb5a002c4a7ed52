import { z } from "zod";
import { hintsFor } from "../grading/hints";
import type { Actor } from "../platform/accounts";
import type { Site } from "../platform/site";
import { InputError } from "../problem/input";
import type { Text } from "../problem/text";
import { releasedAttempt } from "./attempts";
import { answersSchema } from "./stored";

// Hints and the solution. Each is recorded before it is given.

export const hintRequestSchema = z.object({
  step: z.string().max(100),
  /** Which hint is wanted. Asking for one again gives it with the latest entries put in. */
  number: z.number().int().min(1).max(10),
  answers: answersSchema,
});

export interface Hints {
  readonly given: readonly Text[];
  /** How many the step has in all. */
  readonly total: number;
}

export async function takeHint(
  site: Site,
  actor: Actor,
  attemptId: string,
  { step: id, number: wanted, answers }: z.infer<typeof hintRequestSchema>,
): Promise<Hints> {
  const { problem } = await releasedAttempt(site, actor, attemptId);
  const step = problem.key.find(id);
  if (!step) throw new InputError("step: this problem has no such box");
  const hints = hintsFor(problem, step, answers);

  const taken = await site.db.$transaction(async (tx) => {
    const before = await tx.hint.count({ where: { attemptId, step: id } });
    if (before >= Math.min(wanted, hints.length)) return before;
    await tx.hint.create({
      data: { attemptId, step: id, number: before + 1, createdAt: site.now() },
    });
    return before + 1;
  });
  return { given: hints.slice(0, taken), total: hints.length };
}

export async function openSolution(site: Site, actor: Actor, attemptId: string): Promise<void> {
  await releasedAttempt(site, actor, attemptId);
  await site.db.attempt.updateMany({
    where: { id: attemptId, solutionOpenedAt: null },
    data: { solutionOpenedAt: site.now() },
  });
}

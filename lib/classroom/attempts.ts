import { z } from "zod";
import { findExercise } from "@/exercises";
import { generate } from "../grading/generate";
import type { Answers } from "../grading/verdict";
import type { Actor } from "../platform/accounts";
import type { Site } from "../platform/site";
import { LEVELS, type Exercise, type Problem } from "../problem/exercise";
import { only, optionsQuery } from "../problem/options";
import { optionsSchema } from "../problem/options-schema";
import { ForbiddenError, NotFoundError } from "./errors";

const MAX_PRACTICE_SEED = 1e15;

/** What names a practice problem. Anyone who has it gets the same numbers. */
export const practiceSchema = z.object({
  exercise: z.string().max(100),
  level: z.enum(LEVELS),
  seed: z.number().int().min(0).max(MAX_PRACTICE_SEED),
  options: optionsSchema.default({}),
});
export type Practice = z.infer<typeof practiceSchema>;

export interface Attempt {
  readonly id: string;
  readonly practice: Practice;
  readonly problem: Problem;
  readonly isSolutionOpen: boolean;
  /** The mock midterm that holds it, until that is handed in. */
  readonly runningMock?: { readonly id: string; readonly endsAt: Date };
}

export function exerciseCalled(id: string): Exercise {
  const exercise = findExercise(id);
  if (!exercise) throw new NotFoundError("There is no such exercise.");
  return exercise;
}

export function storedProblem(row: { exercise: string; given: string }): Problem {
  return exerciseCalled(row.exercise).pose(JSON.parse(row.given));
}

export function practiceProblem({ exercise, level, seed, options }: Practice): Problem {
  return generate(exerciseCalled(exercise), seed, level, options);
}

export function practiceOf(row: {
  exercise: string;
  level: string;
  seed: string;
  options: string;
}): Practice {
  const options = Object.fromEntries(new URLSearchParams(row.options));
  return practiceSchema.parse({ ...row, seed: Number(row.seed), options });
}

type AttemptKey = Readonly<Record<"userId" | "exercise" | "level" | "seed" | "options", string>>;

function keyOf(actor: Actor, { exercise, level, seed, options }: Practice): AttemptKey {
  const heeded = optionsQuery(only(options, exerciseCalled(exercise).options ?? []));
  return { userId: actor.id, exercise, level, seed: String(seed), options: heeded };
}

/** The row for an attempt that begins now. */
export function newAttempt(
  site: Site,
  actor: Actor,
  practice: Practice,
): AttemptKey & { given: string; createdAt: Date } {
  const given = JSON.stringify(practiceProblem(practice).given);
  return { ...keyOf(actor, practice), given, createdAt: site.now() };
}

/** The id of the actor's attempt at a practice problem, if they have begun one. */
export async function findPractice(
  { db }: Site,
  actor: Actor,
  practice: Practice,
): Promise<string | undefined> {
  const where = { userId_exercise_level_seed_options: keyOf(actor, practice) };
  return (await db.attempt.findUnique({ where, select: { id: true } }))?.id;
}

/** Begins an attempt, or gives the one already begun, so that it is safe to retry. */
export async function beginPractice(site: Site, actor: Actor, practice: Practice): Promise<string> {
  const { id } = await site.db.attempt.upsert({
    where: { userId_exercise_level_seed_options: keyOf(actor, practice) },
    create: newAttempt(site, actor, practice),
    update: { userId: actor.id },
    select: { id: true },
  });
  return id;
}

/** The one way to an attempt, and so the one check that it is the actor's own. */
export async function ownAttempt({ db }: Site, actor: Actor, id: string): Promise<Attempt> {
  const row = await db.attempt.findUnique({
    where: { id, userId: actor.id },
    include: { mock: true },
  });
  if (!row) throw new NotFoundError("This attempt does not exist, or was made in another browser.");
  return {
    id,
    practice: practiceOf(row),
    problem: storedProblem(row),
    isSolutionOpen: row.solutionOpenedAt !== null,
    runningMock: row.mock && !row.mock.handedInAt ? row.mock : undefined,
  };
}

/** An attempt for which marks, hints and the solution may be given. */
export async function releasedAttempt(site: Site, actor: Actor, id: string): Promise<Attempt> {
  const attempt = await ownAttempt(site, actor, id);
  if (attempt.runningMock)
    throw new ForbiddenError("That has to wait until the mock midterm is handed in.");
  return attempt;
}

/** What was typed into the given boxes, in their order, leaving out the empty ones. */
export function answersTo(steps: readonly { id: string }[], answers: Answers): Answers {
  return Object.fromEntries(
    steps.filter(({ id }) => answers[id]).map(({ id }) => [id, answers[id]]),
  );
}

/** Lets the save that was sent as the clock reached zero arrive. */
const GRACE_MS = 5000;

export function isOutOfTime(site: Site, { endsAt }: { endsAt: Date }): boolean {
  return site.now().getTime() > endsAt.getTime() + GRACE_MS;
}

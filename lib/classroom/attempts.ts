import { z } from "zod";
import { findExercise } from "@/exercises";
import { generate } from "../grading/generate";
import type { Answers } from "../grading/verdict";
import type { Actor } from "../platform/accounts";
import type { Site } from "../platform/site";
import { LEVELS, type Exercise, type Problem } from "../problem/exercise";
import { only, optionsQuery } from "../problem/options";
import { optionsSchema } from "../problem/options-schema";
import { NotFoundError } from "./errors";

export const MAX_PRACTICE_SEED = 1e15;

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
}

function exerciseCalled(id: string): Exercise {
  const exercise = findExercise(id);
  if (!exercise) throw new NotFoundError("There is no such exercise.");
  return exercise;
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

function keyOf(actor: Actor, { exercise, level, seed, options }: Practice) {
  const heeded = optionsQuery(only(options, exerciseCalled(exercise).options ?? []));
  return { userId: actor.id, exercise, level, seed: String(seed), options: heeded };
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
  const key = keyOf(actor, practice);
  const given = JSON.stringify(practiceProblem(practice).given);
  const { id } = await site.db.attempt.upsert({
    where: { userId_exercise_level_seed_options: key },
    create: { ...key, given, createdAt: site.now() },
    update: { userId: actor.id },
    select: { id: true },
  });
  return id;
}

/** The one way to an attempt, and so the one check that it is the actor's own. */
export async function ownAttempt({ db }: Site, actor: Actor, id: string): Promise<Attempt> {
  const row = await db.attempt.findUnique({ where: { id, userId: actor.id } });
  if (!row) throw new NotFoundError("This attempt does not exist, or was made in another browser.");
  return {
    id,
    practice: practiceOf(row),
    problem: exerciseCalled(row.exercise).pose(JSON.parse(row.given)),
    isSolutionOpen: row.solutionOpenedAt !== null,
  };
}

/** What was typed into the given boxes, in their order, leaving out the empty ones. */
export function answersTo(steps: readonly { id: string }[], answers: Answers): Answers {
  return Object.fromEntries(
    steps.filter(({ id }) => answers[id]).map(({ id }) => [id, answers[id]]),
  );
}

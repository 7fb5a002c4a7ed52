import { z } from "zod";
import { EXERCISES } from "@/exercises";
import { generate } from "../../grading/generate";
import { stepsAsked } from "../../grading/mark";
import type { Actor } from "../../platform/accounts";
import type { Site } from "../../platform/site";
import { LEVELS, type Exercise, type Level, type Problem } from "../../problem/exercise";
import { checkItem } from "./checking";
import { itemSchema } from "./definition";
import { setAccess } from "./sets";
import { drawProblem, EVERYONE, slotsOf } from "./slots";

export const previewSchema = z.object({
  item: itemSchema,
  copy: z.number().int().min(0).default(0),
});

/** Where all get the same numbers, these are they. Otherwise they are a sample that nobody gets. */
export async function previewItem(
  site: Site,
  actor: Actor,
  setId: string,
  { item, copy }: z.infer<typeof previewSchema>,
): Promise<Problem> {
  const { course, set } = await setAccess(site, actor, setId, "review");
  if (item.given === undefined) checkItem(item, []);
  const slot = slotsOf({ items: [item] })[Math.min(copy, item.count - 1)];
  return drawProblem(site, { course, set, holder: EVERYONE }, slot).problem;
}

const READING_MINUTES = 1.5;
const MINUTES_A_BOX = 0.5;

/** A rule of thumb, not measured on students. Final answers need the same working as every step. */
function minutesFor(exercise: Exercise, level: Level): number {
  return READING_MINUTES + MINUTES_A_BOX * stepsAsked(generate(exercise, 1, level)).length;
}

export type Estimates = Readonly<Record<string, Readonly<Record<Level, number>>>>;

let estimates: Estimates | undefined;

/** The minutes that a problem takes, by exercise and level. */
export function estimatedMinutes(): Estimates {
  return (estimates ??= Object.fromEntries(
    EXERCISES.map((exercise) => [
      exercise.id,
      Object.fromEntries(
        LEVELS.map((level) => [level, minutesFor(exercise, level)]),
      ) as Estimates[string],
    ]),
  ));
}

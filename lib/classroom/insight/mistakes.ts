import { findExercise } from "@/exercises";
import type { Site } from "../../platform/site";
import { groupBy } from "../../problem/lists";
import type { Course } from "../courses/access";
import { classWork, during, type Check } from "./checks";
import { scopeOf, type ClassFilter } from "./scope";

export interface CommonMistake {
  readonly exercise: string;
  readonly code: string;
  /** How many made it at least once. */
  readonly students: number;
  /** How many had a sheet of that exercise marked. */
  readonly outOf: number;
}

/** Counts students and not sheets, so that one who tries ten times weighs no more than another. */
export class MistakeTally {
  private readonly exercises = new Map<string, { outOf: number; codes: Map<string, number> }>();

  addStudent(checks: readonly Check[]): void {
    for (const [exercise, own] of groupBy(checks, (check) => check.exercise)) {
      const tally = this.exercises.get(exercise) ?? { outOf: 0, codes: new Map<string, number>() };
      this.exercises.set(exercise, tally);
      tally.outOf += 1;
      for (const code of new Set(own.flatMap(({ mistakes }) => mistakes)))
        tally.codes.set(code, (tally.codes.get(code) ?? 0) + 1);
    }
  }

  /** Leaves out any code that the catalogue no longer explains. */
  commonestFirst(): CommonMistake[] {
    const nameOf = ({ exercise, code }: CommonMistake): string => `${exercise} ${code}`;
    return [...this.exercises]
      .flatMap(([exercise, { outOf, codes }]) =>
        [...codes].map(([code, students]) => ({ exercise, code, students, outOf })),
      )
      .filter(({ exercise, code }) => findExercise(exercise)?.mistakes[code])
      .sort(
        (a, b) =>
          b.students - a.students || a.outOf - b.outOf || nameOf(a).localeCompare(nameOf(b)),
      );
  }
}

/** Commonest first. The caller has checked its right to the course. */
export async function commonMistakes(
  site: Site,
  course: Course,
  filter: ClassFilter = {},
): Promise<CommonMistake[]> {
  const tally = new MistakeTally();
  for await (const { checks } of classWork(site, await scopeOf(site, course, filter)))
    tally.addStudent(during(filter, checks));
  return tally.commonestFirst();
}

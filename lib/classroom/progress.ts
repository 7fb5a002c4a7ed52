import { findExercise, GUIDES } from "@/exercises";
import type { Actor } from "../platform/accounts";
import type { Site } from "../platform/site";
import type { Exercise, MistakeNote } from "../problem/exercise";
import { currentCourses, taughtIn } from "./courses/study";
import { standingOf, suggest, type FirstTry, type Standing, type Suggestion } from "./mastery";
import { ownMarkedWork, type AttemptFilter } from "./own-work";
import { readJson, stepMarksSchema } from "./stored";

/** Mistakes are looked for in this many of the latest checks, so that old habits drop off. */
const RECENT_CHECKS = 200;
const MISTAKES_SHOWN = 5;

export interface RepeatedMistake {
  readonly note: MistakeNote;
  /** How many problems it was made in. */
  readonly problems: number;
  /** Where it was last made. */
  readonly exercise: Exercise;
  readonly attemptId: string;
  readonly check: number;
}

export interface Progress {
  /** Topic by topic, in teaching order. */
  readonly standings: readonly Standing[];
  readonly next: Suggestion;
  readonly mistakes: readonly RepeatedMistake[];
}

export async function progressOf(site: Site, actor: Actor | undefined): Promise<Progress> {
  const work = actor && (await ownMarkedWork(site, actor)).withVerdicts;
  const tries = work ? await firstTries(site, work) : [];
  const taught = taughtIn(await currentCourses(site, actor));
  const standings = Object.values(GUIDES)
    .flatMap(({ exercises, checks }) => [...exercises, ...checks])
    .filter((exercise) => taught.includes(exercise))
    .map((exercise) =>
      standingOf(
        exercise,
        tries.filter((one) => one.exercise === exercise.id),
        site.now(),
      ),
    );
  return {
    standings,
    next: suggest(standings),
    mistakes: work ? await repeatedMistakes(site, work) : [],
  };
}

async function firstTries(
  { db }: Site,
  attempt: AttemptFilter,
): Promise<(FirstTry & { exercise: string })[]> {
  const rows = await db.submission.findMany({
    // A mock midterm's problem that was never reached says nothing of what the student can do.
    where: { number: 1, isBlank: false, attempt },
    orderBy: { createdAt: "desc" },
    select: { exercise: true, score: true, wasHelped: true, createdAt: true },
  });
  return rows.map(({ createdAt: at, ...first }) => ({ ...first, at }));
}

async function repeatedMistakes({ db }: Site, work: AttemptFilter): Promise<RepeatedMistake[]> {
  const rows = await db.submission.findMany({
    where: { attempt: work },
    orderBy: { createdAt: "desc" },
    take: RECENT_CHECKS,
    select: { attemptId: true, number: true, marks: true, attempt: { select: { exercise: true } } },
  });
  const found = new Map<
    string,
    { latest: Omit<RepeatedMistake, "problems">; attempts: Set<string> }
  >();
  for (const { attemptId, number, marks, attempt } of rows) {
    const exercise = findExercise(attempt.exercise);
    for (const code of Object.values(readJson(stepMarksSchema, marks)).flatMap(
      (mark) => mark.mistakes ?? [],
    )) {
      const note = exercise?.mistakes[code];
      if (!exercise || !note) continue;
      // A code and a title name one mistake in any calculation. A concept check's are its own.
      const key = exercise.kind === "concept" ? `${exercise.id} ${code}` : `${code} ${note.title}`;
      const entry = found.get(key) ?? {
        latest: { note, exercise, attemptId, check: number },
        attempts: new Set(),
      };
      entry.attempts.add(attemptId);
      found.set(key, entry);
    }
  }
  return [...found.values()]
    .map(({ latest, attempts }) => ({ ...latest, problems: attempts.size }))
    .filter(({ problems }) => problems > 1)
    .sort((a, b) => b.problems - a.problems)
    .slice(0, MISTAKES_SHOWN);
}

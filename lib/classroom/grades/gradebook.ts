import { setImmediate } from "node:timers/promises";
import type { Actor } from "../../platform/accounts";
import type { Row } from "../../platform/database";
import type { Site } from "../../platform/site";
import { total } from "../../problem/lists";
import {
  membershipOf,
  studentsOf,
  type Course,
  type Member,
  type Membership,
} from "../courses/access";
import { collectAll } from "../sets/collecting";
import { pointsIn, rounded, setScore } from "../sets/scores";
import { scoredSittings } from "../sets/scoring";
import { setsIn, type ProblemSet } from "../sets/sets";
import { blankSitting, isOver, type Sitting } from "../sets/terms";

export interface Grade {
  /** "open" has no score yet. "missing" has closed with no work, and scores what rulings give. */
  readonly status: "open" | "scored" | "late" | "missing" | "excused";
  /** Absent where it is open or excused. */
  readonly points?: number;
}

export interface GradebookRow {
  readonly student: Member;
  /** One for each set. */
  readonly grades: readonly Grade[];
  /** Of the homework and exams that have points so far. */
  readonly points: number;
  readonly outOf: number;
}

export interface Gradebook {
  readonly course: Course;
  readonly sets: readonly { readonly set: ProblemSet; readonly outOf: number }[];
  readonly rows: readonly GradebookRow[];
}

type Tally = Pick<Row.Sitting, "points" | "isLate" | "hasWork">;

/** Whatever can move a score raises one of these two counts. */
const stampOf = (set: ProblemSet, { changes }: Sitting): string => `${set.changes}/${changes}`;

const TALLIED_AT_ONCE = 100;

/** A set's sittings. Each keeps its last score, which is worked out again only after a change. */
async function talliedSittings(site: Site, set: ProblemSet): Promise<Map<string, Sitting>> {
  const sittings = new Map((await collectAll(site, set)).map((one) => [one.memberId, one]));
  const stale = [...sittings.values()].filter((one) => one.stamp !== stampOf(set, one));
  for (let start = 0; start < stale.length; start += TALLIED_AT_ONCE) {
    const ids = stale.slice(start, start + TALLIED_AT_ONCE).map(({ id }) => id);
    const fresh: { id: string; data: Tally & { stamp: string } }[] = [];
    for await (const sitting of scoredSittings(site, { id: { in: ids } })) {
      const { points, isLate, hasWork } = setScore(set, sitting, sitting);
      const data = { points, isLate, hasWork, stamp: stampOf(set, sitting) };
      fresh.push({ id: sitting.id, data });
      sittings.set(sitting.memberId, { ...sitting, ...data });
    }
    await site.db.$transaction(async (tx) => {
      for (const { id, data } of fresh) await tx.sitting.updateMany({ where: { id }, data });
    });
    await setImmediate();
  }
  return sittings;
}

async function gradesIn(
  site: Site,
  course: Course,
  set: ProblemSet,
  students: readonly Member[],
): Promise<Grade[]> {
  const sittings = await talliedSittings(site, set);
  const now = site.now();
  const blank = blankSitting(set.id, "");
  const absent = { ...blank, points: setScore(set, blank, { attempts: [], overrides: [] }).points };
  return students.map(({ id }): Grade => {
    const sitting = sittings.get(id) ?? absent;
    const points = rounded(sitting.points);
    if (sitting.isExcused) return { status: "excused" };
    if (sitting.hasWork) return { status: sitting.isLate ? "late" : "scored", points };
    return course.archivedAt || isOver(set, sitting, now)
      ? { status: "missing", points }
      : { status: "open" };
  });
}

/** For a caller who has checked the right, or who runs the server. */
export async function gradebookFor(site: Site, course: Course): Promise<Gradebook> {
  const students = await studentsOf(site, course);
  const sets = (await setsIn(site, course.id)).map((set) => ({ set, outOf: pointsIn(set) }));
  const columns: Grade[][] = [];
  for (const { set } of sets) {
    columns.push(await gradesIn(site, course, set, students));
    // SQLite answers at once, so nothing else would give students' requests a turn.
    await setImmediate();
  }
  const rows = students.map((student, i) => {
    const grades = columns.map((column) => column[i]);
    const counted = sets.flatMap(({ set, outOf }, k) => {
      const { points } = grades[k];
      return points === undefined || set.definition.kind === "practice" ? [] : { points, outOf };
    });
    const sum = (key: "points" | "outOf"): number => rounded(total(counted.map((one) => one[key])));
    return { student, grades, points: sum("points"), outOf: sum("outOf") };
  });
  return { course, sets, rows };
}

export async function gradebookOf(
  site: Site,
  actor: Actor,
  courseId: string,
): Promise<Gradebook & Membership> {
  const membership = await membershipOf(site, actor, courseId, "review");
  return { ...membership, ...(await gradebookFor(site, membership.course)) };
}

import { setImmediate as giveWay } from "node:timers/promises";
import { sql, sqlList, type Sql } from "../../platform/database";
import type { Site } from "../../platform/site";
import { isWithin, type Period, type Scope, type Student } from "./scope";

// The one pass over a class's submissions. Prisma takes longer to hand over a row than the database
// takes to find it, so each student's checks come as a single text: a line each, with tabs.

const STUDENTS_AT_ONCE = 100;

/** A submission, with no more of it than the class's figures need. */
export interface Check {
  readonly exercise: string;
  /** From 1, within its attempt. */
  readonly number: number;
  /** In milliseconds. */
  readonly at: number;
  readonly score: number;
  /** Whether a hint or the solution came before it. Known only for a first check. */
  readonly wasHelped: boolean;
  readonly mistakes: readonly string[];
  /** Both are empty for practice. */
  readonly setId: string;
  readonly slot: string;
}

export interface StudentWork {
  readonly student: Student;
  /** Newest first. */
  readonly checks: readonly Check[];
}

const LINE = sql`
  a."exercise" || '\t' || s."number" || '\t' || s."createdAt" || '\t' || s."score" || '\t' ||
  CASE WHEN s."number" = 1 AND (a."solutionOpenedAt" <= s."createdAt" OR EXISTS (
    SELECT 1 FROM "Hint" h WHERE h."attemptId" = a."id" AND h."createdAt" <= s."createdAt"
  )) THEN 'helped' ELSE '' END || '\t' || s."mistakes"`;

const NO_MISTAKES: readonly string[] = [];

/** SQLite writes "2026-03-02T09:00:00.000+00:00", and PostgreSQL "2026-03-02 09:00:00". */
const instantOf = (text: string): number =>
  Date.parse(text.includes("T") ? text : `${text.replace(" ", "T")}Z`);

function checkOf(line: string, setId: string): Check {
  const [exercise, number, at, score, helped, mistakes, slot = ""] = line.split("\t");
  return {
    exercise,
    number: Number(number),
    at: instantOf(at),
    score: Number(score),
    wasHelped: helped !== "",
    mistakes: mistakes ? mistakes.split(" ") : NO_MISTAKES,
    setId,
    slot,
  };
}

function practiceQuery(courseId: string, userIds: readonly string[]): Sql {
  return sql`
    SELECT a."userId" AS "holder", '' AS "setId", string_agg(${LINE}, '\n') AS "lines"
    FROM "Attempt" a JOIN "Submission" s ON s."attemptId" = a."id"
    WHERE a."courseId" = ${courseId} AND a."userId" IN (${sqlList(userIds)}) AND NOT s."isBlank"
    GROUP BY a."userId"`;
}

function setsQuery(memberIds: readonly string[]): Sql {
  return sql`
    SELECT t."memberId" AS "holder", t."setId", (
      SELECT string_agg(${LINE} || '\t' || a."slot", '\n')
      FROM "Attempt" a JOIN "Submission" s ON s."attemptId" = a."id"
      WHERE a."sittingId" = t."id" AND NOT s."isBlank"
    ) AS "lines"
    FROM "Sitting" t WHERE t."memberId" IN (${sqlList(memberIds)})`;
}

interface Packed {
  readonly holder: string;
  readonly setId: string;
  readonly lines: string | null;
}

async function workOfBatch({ db }: Site, scope: Scope): Promise<StudentWork[]> {
  const { course, students, sets } = scope;
  const userIds = students.flatMap(({ userId }) => userId ?? []);
  const queries = [setsQuery(students.map(({ id }) => id))];
  if (userIds.length > 0) queries.push(practiceQuery(course.id, userIds));

  const setIds = new Set(sets.map(({ id }) => id));
  const work = students.map((student) => ({ student, checks: [] as Check[] }));
  const byMember = new Map(work.map(({ student, checks }) => [student.id, checks]));
  const byUser = new Map(work.map(({ student, checks }) => [student.userId, checks]));
  for (const query of queries)
    for (const { holder, setId, lines } of await db.$queryRaw<Packed[]>(query)) {
      const checks = setId ? setIds.has(setId) && byMember.get(holder) : byUser.get(holder);
      if (checks && lines) for (const line of lines.split("\n")) checks.push(checkOf(line, setId));
    }
  for (const { checks } of work) checks.sort((a, b) => b.at - a.at);
  return work;
}

/** Each student's work in turn. Only a batch is held at once, and other requests pass in between. */
export async function* classWork(site: Site, scope: Scope): AsyncGenerator<StudentWork> {
  for (let start = 0; start < scope.students.length; start += STUDENTS_AT_ONCE) {
    const students = scope.students.slice(start, start + STUDENTS_AT_ONCE);
    yield* await workOfBatch(site, { ...scope, students });
    await giveWay();
  }
}

export const during = (period: Period, checks: readonly Check[]): readonly Check[] =>
  period.from || period.to ? checks.filter(({ at }) => isWithin(period, at)) : checks;

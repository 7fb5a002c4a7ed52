import { findExercise } from "@/exercises";
import type { Actor } from "../platform/accounts";
import type { Site } from "../platform/site";
import type { Level } from "../problem/exercise";
import { ownMarkedWork, type AttemptFilter, type MarkedWork } from "./own-work";

const PAGE_SIZE = 30;

export interface PastAttempt {
  readonly id: string;
  readonly title: string;
  readonly level: Level;
  /** The set that it is from. */
  readonly set?: string;
  readonly begunAt: Date;
  readonly checks: readonly { readonly number: number; readonly score: number }[];
  readonly hintsTaken: number;
  readonly isSolutionOpen: boolean;
}

export interface History {
  readonly attempts: readonly PastAttempt[];
  readonly hasMore: boolean;
}

/** The actor's attempts, newest first. Pages are numbered from 1. */
export async function historyOf(site: Site, actor: Actor, page: number): Promise<History> {
  const { where, sets } = await ownMarkedWork(site, actor);
  return pageOfAttempts(site, where, page, sets);
}

export async function pageOfAttempts(
  site: Site,
  where: AttemptFilter,
  page: number,
  sets?: MarkedWork["sets"],
): Promise<History> {
  const rows = await site.db.attempt.findMany({
    where,
    orderBy: [{ createdAt: "desc" }, { position: "asc" }, { id: "asc" }],
    skip: (page - 1) * PAGE_SIZE,
    take: PAGE_SIZE + 1,
    omit: { given: true },
    include: {
      submissions: { select: { number: true, credit: true }, orderBy: { number: "asc" } },
      hints: { select: { kind: true } },
    },
  });
  const attempts = rows.slice(0, PAGE_SIZE).map((row) => ({
    id: row.id,
    title: findExercise(row.exercise)?.title ?? row.exercise,
    level: row.level as Level,
    set: sets?.get(row.sittingId),
    begunAt: row.createdAt,
    checks: row.submissions.map(({ number, credit }) => ({ number, score: credit })),
    hintsTaken: row.hints.length,
    isSolutionOpen: row.solutionOpenedAt !== null,
  }));
  return { attempts, hasMore: rows.length > PAGE_SIZE };
}

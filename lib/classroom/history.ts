import { findExercise } from "@/exercises";
import type { Actor } from "../platform/accounts";
import type { Site } from "../platform/site";
import { practiceOf, type Practice } from "./attempts";
import { handInOverdueMocks } from "./mocks";

const PAGE_SIZE = 30;

export interface PastAttempt {
  readonly id: string;
  readonly title: string;
  readonly practice: Practice;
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
  await handInOverdueMocks(site, actor);
  const rows = await site.db.attempt.findMany({
    where: { userId: actor.id, OR: [{ mockId: null }, { mock: { handedInAt: { not: null } } }] },
    orderBy: [{ createdAt: "desc" }, { position: "asc" }, { id: "asc" }],
    skip: (page - 1) * PAGE_SIZE,
    take: PAGE_SIZE + 1,
    omit: { given: true },
    include: {
      submissions: { select: { number: true, score: true }, orderBy: { number: "asc" } },
      hints: { select: { number: true } },
    },
  });
  const attempts = rows.slice(0, PAGE_SIZE).map((row) => ({
    id: row.id,
    title: findExercise(row.exercise)?.title ?? row.exercise,
    practice: practiceOf(row),
    begunAt: row.createdAt,
    checks: row.submissions,
    hintsTaken: row.hints.length,
    isSolutionOpen: row.solutionOpenedAt !== null,
  }));
  return { attempts, hasMore: rows.length > PAGE_SIZE };
}

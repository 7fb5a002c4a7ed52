import type { Actor } from "../../platform/accounts";
import type { Transaction } from "../../platform/database";
import type { Site } from "../../platform/site";
import { readDefinition } from "../sets/definition";
import { membershipOf, type Membership } from "./access";

export interface Deed {
  /** A sentence that reads on after the name of whoever did it. */
  readonly what: string;
  readonly reason?: string;
  readonly setId?: string;
  readonly memberId?: string;
}

/** Takes the transaction that makes the change, so that there is never one without the other. */
export async function record(
  site: Site,
  tx: Transaction,
  { course, member }: Membership,
  ...deeds: readonly Deed[]
): Promise<void> {
  const by = { courseId: course.id, byId: member.id, byName: member.name, createdAt: site.now() };
  await tx.event.createMany({ data: deeds.map((deed) => ({ ...deed, ...by })) });
}

export interface LogEntry {
  readonly id: number;
  readonly at: Date;
  readonly by: string;
  readonly what: string;
  readonly reason: string | null;
  readonly student?: string;
  readonly set?: string;
}

export const LOG_PAGE = 100;

/** Newest first. `before` is the id of the last entry on the page before. */
export async function logOf(
  site: Site,
  actor: Actor,
  courseId: string,
  { setId, memberId, before }: { setId?: string; memberId?: string; before?: number },
): Promise<LogEntry[]> {
  await membershipOf(site, actor, courseId, "review");
  const rows = await site.db.event.findMany({
    where: { courseId, setId, memberId, id: { lt: before } },
    orderBy: { id: "desc" },
    take: LOG_PAGE,
    include: { member: { select: { name: true } }, set: { select: { definition: true } } },
  });
  return rows.map(({ id, createdAt, byName, what, reason, member, set }) => ({
    id,
    at: createdAt,
    by: byName,
    what,
    reason,
    student: member?.name,
    set: set ? readDefinition(set.definition).title : undefined,
  }));
}

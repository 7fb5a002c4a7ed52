import type { Row } from "../../platform/database";
import type { Site } from "../../platform/site";
import type { Work } from "./scores";

const BATCH = 100;

/** Sittings with all that their scores are worked from, read a batch at a time. */
export async function* scoredSittings(
  { db }: Site,
  where: Row.Prisma.SittingWhereInput,
): AsyncIterable<Row.Sitting & Work> {
  const tries = { select: { number: true, origin: true, credit: true, createdAt: true } } as const;
  for (let after = ""; ;) {
    const batch = await db.sitting.findMany({
      where: { AND: [where, { id: { gt: after } }] },
      orderBy: { id: "asc" },
      take: BATCH,
      include: { overrides: true, attempts: { select: { slot: true, submissions: tries } } },
    });
    yield* batch;
    if (batch.length < BATCH) return;
    after = batch[BATCH - 1].id;
  }
}

import type { Site } from "../platform/site";
import { restoreLimit } from "./courses/courses";
import { collectAll } from "./sets/collecting";
import { setOf } from "./sets/sets";

/**
 * The work that nobody asks for. No page depends on it having run: each hands in for itself
 * whatever is due. Running it twice at once does no harm.
 */
export async function keepUp(site: Site): Promise<void> {
  const { db } = site;
  const sets = await db.problemSet.findMany({
    where: {
      deletedAt: null,
      course: { archivedAt: null, deletedAt: null },
      // One that has been collected can fall due again, at the end of late work or an extension.
      sittings: {
        some: { startedAt: { not: null }, OR: [{ collectedAt: null }, { handedInAt: null }] },
      },
    },
  });
  for (const set of sets) await collectAll(site, setOf(set));

  const pastRestoring = { where: { deletedAt: { lte: restoreLimit(site) } } };
  await db.problemSet.deleteMany(pastRestoring);
  await db.course.deleteMany(pastRestoring);
  await db.link.deleteMany({ where: { expiresAt: { lte: site.now() } } });
  await db.throttle.deleteMany({ where: { expire: { lte: site.now() } } });
}

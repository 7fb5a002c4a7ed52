import type { Actor } from "../../platform/accounts";
import type { Site } from "../../platform/site";

/** How many problems a guest has begun. 0 for anyone else. */
export async function guestHistorySize({ db }: Site, actor: Actor | undefined): Promise<number> {
  return actor?.isAnonymous ? db.attempt.count({ where: { userId: actor.id } }) : 0;
}

/** Moves a guest's practice into an account. It stays practice, and no course's staff see it. */
export async function bringHistory({ db }: Site, guest: Actor, account: Actor): Promise<void> {
  if (!guest.isAnonymous) return;
  await db.$transaction(async (tx) => {
    const attempts = await tx.attempt.findMany({
      where: { userId: guest.id },
      select: { id: true, exercise: true, level: true, seed: true, options: true },
    });
    for (const { id, ...problem } of attempts) {
      const copy = await tx.attempt.count({ where: { ...problem, userId: account.id } });
      await tx.attempt.update({ where: { id }, data: { userId: account.id, copy } });
    }
    await tx.mock.updateMany({ where: { userId: guest.id }, data: { userId: account.id } });
    await tx.user.deleteMany({ where: { id: guest.id } });
  });
}

import { Prisma, PrismaClient } from "./generated/client";
import { QueuedSqlite } from "./queued-sqlite";

export type Database = PrismaClient;
export type Transaction = Prisma.TransactionClient;
export type * as Row from "./generated/client";

/** For the few queries that are written out. They must be plain enough for PostgreSQL too. */
export const { sql, join: sqlList } = Prisma;
export type Sql = Prisma.Sql;

export function openDatabase(file: string): Database {
  return new PrismaClient({
    adapter: new QueuedSqlite({ url: `file:${file}` }),
    // Transactions take turns, so in a rush one can wait far longer than Prisma's two seconds.
    transactionOptions: { maxWait: 30_000, timeout: 30_000 },
  });
}

export async function isAnswering(db: Database): Promise<boolean> {
  try {
    await db.user.findFirst({ select: { id: true } });
    return true;
  } catch {
    return false;
  }
}

import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import Sqlite from "better-sqlite3";
import { InputError } from "../problem/input";

/** Applies, in order and all or nothing, the migrations that a database has not had. */
export function migrate(file: string, folder: string): void {
  const known = readdirSync(folder).sort();
  const database = new Sqlite(file);
  const applyMissing = database.transaction(() => {
    database.exec("CREATE TABLE IF NOT EXISTS _migrations (name TEXT PRIMARY KEY)");
    const applied = database.prepare<[], string>("SELECT name FROM _migrations").pluck().all();
    const unknown = applied.find((name) => !known.includes(name));
    if (unknown) {
      throw new InputError(
        `${file} comes from a newer Backpointer (it has had ${unknown}). Upgrade to open it.`,
      );
    }
    for (const name of known.filter((name) => !applied.includes(name))) {
      database.exec(readFileSync(path.join(folder, name), "utf8"));
      if (database.prepare("PRAGMA foreign_key_check").get())
        throw new Error(`${name} breaks a foreign key.`);
      database.prepare("INSERT INTO _migrations VALUES (?)").run(name);
    }
  });
  try {
    // Prisma alters a table by rebuilding it, which would cascade away its children.
    // The pragma does nothing inside a transaction, so it has to come first.
    database.pragma("foreign_keys = OFF");
    applyMissing.immediate();
  } finally {
    database.close();
  }
}

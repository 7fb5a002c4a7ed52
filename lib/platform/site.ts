import { openAccounts, type Accounts } from "./accounts";
import { databaseFile, readSecret } from "./data-folder";
import { openDatabase, type Database } from "./database";
import { readSettings, type Settings } from "./settings";

/** Everything outside the program that it depends on. Tests pass one with a clock of their own. */
export interface Site {
  readonly settings: Settings;
  readonly db: Database;
  readonly accounts: Accounts;
  now(): Date;
}

export function openSite(settings: Settings, now = (): Date => new Date()): Site {
  const db = openDatabase(databaseFile(settings.dataFolder));
  return {
    settings,
    db,
    now,
    accounts: openAccounts(db, readSecret(settings.dataFolder), settings),
  };
}

// Next bundles this module more than once, and the write queue works only if there is one.
const shared = globalThis as { backpointerSite?: Site };

/** The site that this process serves. */
export function currentSite(): Site {
  return (shared.backpointerSite ??= openSite(readSettings(process.env)));
}

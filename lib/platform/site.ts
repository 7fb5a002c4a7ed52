import { createHmac } from "node:crypto";
import { openAccounts, type Accounts } from "./accounts";
import { databaseFile, readSecret } from "./data-folder";
import { openDatabase, type Database } from "./database";
import { openMailer, type Mailer } from "./mail";
import { readSettings, type Settings } from "./settings";

/** Everything outside the program that it depends on. Tests pass one with a clock of their own. */
export interface Site {
  readonly settings: Settings;
  readonly db: Database;
  readonly accounts: Accounts;
  /** Absent where no mail server is set. */
  readonly mailer?: Mailer;
  now(): Date;
  /** 256 bits that nobody can work out without the site's secret. */
  keyedHash(text: string): string;
  close(): Promise<void>;
}

export function openSite(settings: Settings, now = (): Date => new Date()): Site {
  const db = openDatabase(databaseFile(settings.dataFolder));
  const secret = readSecret(settings.dataFolder);
  return {
    settings,
    db,
    now,
    accounts: openAccounts(db, secret, settings),
    mailer: settings.mail && openMailer(settings.mail),
    keyedHash: (text) => createHmac("sha256", secret).update(text).digest("hex"),
    close: () => db.$disconnect(),
  };
}

// Next bundles this module more than once, and the write queue works only if there is one.
const shared = globalThis as { backpointerSite?: Site };

/** The site that this process serves. */
export function currentSite(): Site {
  return (shared.backpointerSite ??= openSite(readSettings(process.env)));
}

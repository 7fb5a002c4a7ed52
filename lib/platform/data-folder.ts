import { randomBytes } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { migrate } from "./migrate";

export const databaseFile = (folder: string): string => path.join(folder, "backpointer.db");
const secretFile = (folder: string): string => path.join(folder, "secret");

/** Makes the folder, its secret and its database where they are missing, and migrates. */
export function prepareDataFolder(folder: string, packageRoot: string): void {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  if (!existsSync(secretFile(folder))) {
    writeFileSync(secretFile(folder), randomBytes(32).toString("hex"), {
      mode: 0o600,
      flush: true,
    });
  }
  migrate(databaseFile(folder), path.join(packageRoot, "prisma/migrations/sqlite"));
}

export function readSecret(folder: string): string {
  return readFileSync(secretFile(folder), "utf8").trim();
}

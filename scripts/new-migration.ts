import { copyFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { schemaDiff } from "./schema-diff";

const SCHEMA = "prisma/schema.prisma";
/** The schema as the migrations so far leave it. */
const SNAPSHOT = "prisma/migrations/snapshot.prisma";
const FOLDER = "prisma/migrations/sqlite";

const name = process.argv[2] ?? "";
if (!/^[a-z0-9-]+$/.test(name)) {
  console.error("Usage: npm run migration NAME, in lower case with hyphens.");
  process.exit(1);
}

const before = existsSync(SNAPSHOT) ? readFileSync(SNAPSHOT, "utf8") : undefined;
const sql = await schemaDiff(before, readFileSync(SCHEMA, "utf8"));
if (sql) {
  const file = `${FOLDER}/${String(readdirSync(FOLDER).length + 1).padStart(4, "0")}-${name}.sql`;
  writeFileSync(file, sql);
  copyFileSync(SCHEMA, SNAPSHOT);
  console.log(`Wrote ${file}. Read it before you commit it.`);
} else {
  console.log("The migrations already match the schema.");
}

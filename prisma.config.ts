import { defineConfig } from "prisma/config";

// Prisma would otherwise download a schema engine. Generating the client never runs it,
// and migrations are written by the WebAssembly build (scripts/schema-diff.ts).
process.env.PRISMA_SCHEMA_ENGINE_BINARY ??= process.execPath;

export default defineConfig({ schema: "prisma/schema.prisma" });

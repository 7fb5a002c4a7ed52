import { readFileSync } from "node:fs";

export const samplePath = (file) => `tests/fixtures/rosters/${file}`;

export const SAMPLES = JSON.parse(readFileSync(samplePath("expected.json"), "utf8")).files;

/** A sample's students from expected.json, with just these fields. */
export const expectedStudents = (file, fields) =>
  SAMPLES[file].students.map((student) =>
    Object.fromEntries(fields.map((field) => [field, student[field] ?? null])),
  );

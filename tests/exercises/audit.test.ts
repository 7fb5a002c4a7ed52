import { expect, test } from "vitest";
import { EXERCISES } from "@/exercises";
import { audit } from "@/lib/grading/audit";

test.each(EXERCISES.map((exercise) => [exercise.id, exercise]))(
  "%s passes a quick audit",
  (_, exercise) => {
    const { rows } = audit(exercise, { seeds: 30 });
    expect(rows.filter((row) => !row.passed)).toEqual([]);
    expect(rows.length).toBeGreaterThanOrEqual(exercise.kind === "concept" ? 3 : 8);
  },
);

import { EXERCISES, requireExercise } from "@/exercises";
import { audit, RULES, type Audit } from "../grading/audit";
import type { Level } from "../problem/exercise";
import { optionsQuery } from "../problem/options";
import type { Format } from "./lines";
import { columns, print, wrapped } from "./output";

export function check(
  id: string | undefined,
  { seeds, level, json }: Format & { seeds: number; level?: Level },
): void {
  for (const exercise of id === undefined ? EXERCISES : [requireExercise(id)]) {
    const result = audit(exercise, {
      seeds,
      levels: level && [level],
      onProgress: progressReporter(exercise.id),
    });
    if (!result.passed) process.exitCode = 1;
    if (json) print(JSON.stringify(result));
    else
      print(...auditLines(result, `${seeds} seeds at ${level ? `level ${level}` : "each level"}`));
  }
}

/** A bar that redraws itself in a terminal, and a line for each quarter in a log. */
function progressReporter(name: string): (share: number) => void {
  const parts = process.stderr.isTTY ? 40 : 4;
  let shown = 0;
  return (share) => {
    const done = Math.floor(share * parts);
    if (done === shown) return;
    shown = done;
    const figure = `${name} ${Math.round((100 * done) / parts)}%`;
    if (!process.stderr.isTTY) process.stderr.write(`${figure}\n`);
    else
      process.stderr.write(
        `\r\x1b[K${done < parts ? `${"█".repeat(done).padEnd(parts, "░")} ${figure}` : ""}`,
      );
  };
}

function auditLines({ exercise, passed, rows }: Audit, extent: string): string[] {
  const table = rows.map(({ rule, cases, faults, passed }) => [
    RULES[rule].title,
    RULES[rule].expects,
    String(cases),
    String(faults),
    passed ? "ok" : "FAILED",
  ]);
  const examples = rows.flatMap(({ rule, passed, example }) =>
    example && !passed
      ? wrapped(
          `${RULES[rule].title}: at ${example.level} seed ${example.seed} ${optionsQuery(example.options)}: ${example.fault}`,
          "  ",
        )
      : [],
  );
  return [
    `${exercise}: ${passed ? "passed" : "FAILED"} on ${extent}`,
    ...columns([["student or property", "must get", "cases", "missed", ""], ...table]),
    ...examples,
    "",
  ];
}

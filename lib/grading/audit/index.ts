import { LEVELS, type Exercise, type Level } from "../../problem/exercise";
import { Random } from "../../problem/random";
import { generate } from "../generate";
import { RULES, trials, type Outcome, type Rule } from "./trials";

export { RULES, type Rule };

/** The floor on variety is set for this many seeds: over more, any generator repeats itself. */
const VARIETY_SEEDS = 500;

export interface AuditRow {
  readonly rule: Rule;
  readonly cases: number;
  readonly faults: number;
  readonly passed: boolean;
  /** The first fault, and the problem that it was found in. */
  readonly example?: { readonly level: Level; readonly seed: number; readonly fault: string };
}

export interface Audit {
  readonly exercise: string;
  readonly passed: boolean;
  readonly rows: readonly AuditRow[];
}

export interface AuditPlan {
  /** Seeds 1 to this, at each level. */
  readonly seeds: number;
  readonly levels?: readonly Level[];
  readonly onProgress?: (share: number) => void;
}

/** Tries an exercise on simulated students, to show that its marking is fair. */
export function audit(
  exercise: Exercise,
  { seeds, levels = LEVELS, onProgress }: AuditPlan,
): Audit {
  const tallies = new Map<Rule, { cases: number; faults: number; example?: AuditRow["example"] }>();
  const rendered = new Set<string>();
  for (const [done, level] of levels.entries()) {
    const drawn = new Set<string>();
    for (let seed = 1; seed <= seeds; seed++) {
      for (const [rule, fault] of outcomes(exercise, level, seed, drawn, rendered)) {
        const tally = tallies.get(rule) ?? { cases: 0, faults: 0 };
        tallies.set(rule, tally);
        tally.cases++;
        if (!fault) continue;
        tally.faults++;
        tally.example ??= { level, seed, fault };
      }
      onProgress?.((done + seed / seeds) / levels.length);
    }
  }
  const rows = (Object.keys(RULES) as Rule[]).flatMap((rule): AuditRow[] => {
    const tally = tallies.get(rule);
    if (!tally) return [];
    return [{ rule, ...tally, passed: 1 - tally.faults / tally.cases >= RULES[rule].least }];
  });
  return { exercise: exercise.id, passed: rows.every((row) => row.passed), rows };
}

function* outcomes(
  exercise: Exercise,
  level: Level,
  seed: number,
  drawn: Set<string>,
  rendered: Set<string>,
): Iterable<Outcome> {
  try {
    const problem = generate(exercise, seed, level);
    const given = JSON.stringify(problem.given);
    if (seed <= VARIETY_SEEDS)
      yield ["variety", drawn.has(given) ? "repeats an earlier seed" : undefined];
    drawn.add(given);
    yield* trials(problem, new Random(`audit/${level}/${seed}`), rendered);
  } catch (error) {
    yield ["soundness", error instanceof Error ? error.message : String(error)];
  }
}

import type { Run } from "@/lib/problem/sheet";
import { nameOf } from "@/lib/problem/step";

// What the exercises on tanh units share.

export const TANH_WHY =
  "tanh squeezes the sum to between −1 and 1. As a check, the result has the sign of the sum, and is smaller in size.";

/** Every step of one name, in the order worked. */
export function numbersNamed(run: Run, name: string): number[] {
  return run.steps.filter(({ id }) => nameOf(id) === name).map(({ id }) => run.number(id));
}

/** Near 0, tanh leaves a sum as it was. Far from 0, it hides any slip in the sum. */
export function areTelling(sums: readonly number[]): boolean {
  return sums.every((sum) => Math.abs(sum) >= 0.2 && Math.abs(sum) <= 2);
}

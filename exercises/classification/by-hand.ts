import { range } from "@/lib/problem/lists";
import { sameNumber } from "@/lib/problem/numbers";

/** Whether some denominator up to `largest` serves for all of these at once. */
export function shareDenominator(values: readonly number[], largest: number): boolean {
  return range(largest).some((below) =>
    values.every((value) => sameNumber(value * (below + 1), Math.round(value * (below + 1)))),
  );
}

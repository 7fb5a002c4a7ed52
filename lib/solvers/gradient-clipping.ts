import { max, min, over, times } from "../problem/arithmetic";
import type { Sheet } from "../problem/sheet";
import { norm } from "./cosine";
import { descend } from "./learning";

export interface ClippedStep {
  readonly gradient: readonly number[];
  readonly threshold: number;
  readonly weights: readonly number[];
  readonly rate: number;
}

export function gradientClipping(
  { gradient, threshold, weights, rate }: ClippedStep,
  sheet: Sheet<
    "norm" | "scale" | "clipped" | "newWeight",
    "clipped-by-value" | "no-square-root" | "ascent"
  >,
): void {
  const length = sheet.real("norm", norm(gradient, sheet));
  const scale = sheet.real("scale", min([1, over(threshold, length)]));
  const clipped = gradient.map((entry, k) =>
    sheet.real(
      `clipped[${k}]`,
      sheet.makes("clipped-by-value")
        ? max([-threshold, min([threshold, entry])])
        : times(scale, entry),
    ),
  );
  weights.forEach((old, k) => sheet.real(`newWeight[${k}]`, descend(old, rate, clipped[k], sheet)));
}

import { briefly, fractionTex, numberTex, sameNumber } from "@/lib/problem/numbers";
import type { Random } from "@/lib/problem/random";
import type { Run } from "@/lib/problem/sheet";
import type { Cell } from "@/lib/problem/statement";

// A tagger's probabilities, drawn and shown: as decimals or, to be worked by hand, as fractions.

const DENOMINATORS = [4, 5, 6, 8];

/** Probabilities that sum to 1 and lean towards the larger weights: tenths, or simple fractions. */
export function drawShares(random: Random, weights: readonly number[], byHand = false): number[] {
  if (!byHand) return random.distribution(weights);
  const parts = random.pick(DENOMINATORS.filter((parts) => parts > weights.length + 1));
  // Those shares are cut to twelve figures, which is too few for a third to be known as one.
  return random.distribution(weights, 1 / parts).map((share) => Math.round(share * parts) / parts);
}

/** The numerator and the denominator, where a short fraction fits. */
function fractionParts(value: number): number[] | undefined {
  return fractionTex(value)?.match(/\d+/g)?.map(Number);
}

/** Whether every number on a sheet is a short fraction. */
export function staysShort({ steps }: Run, maxDenominator: number, maxNumerator = 30): boolean {
  return steps
    .flatMap((step) => ("term" in step ? [fractionParts(step.value)] : []))
    .every((parts) => parts && parts[0] <= maxNumerator && parts[1] <= maxDenominator);
}

/** A table's entry. Its fraction is set on one line, which keeps the digits large. */
export function probabilityCell(value: number, fractions = false): Cell {
  const parts = fractions ? fractionParts(value) : undefined;
  return parts ? parts.join("/") : value;
}

export function scoreTex(value: number, fractions = false): string {
  return (fractions && fractionTex(value)) || numberTex(value);
}

/** As plain text, for a figure. */
export function scoreText(value: number, fractions = false): string {
  return (fractions && fractionParts(value)?.join("/")) || briefly(value);
}

/** Whether a score is lower than another by more than the order of its factors could make it. */
export function isBelow(score: number, other: number): boolean {
  return score < other && !sameNumber(score, other);
}

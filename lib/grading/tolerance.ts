import { fitsInFigures, sameNumber, unitOfFigure } from "../problem/numbers";
import type { Run } from "../problem/sheet";
import type { NumberStep } from "../problem/step";
import { evaluate } from "../problem/term";

/** Problems ask for this many significant figures. */
const FIGURES = 3;
/** A real value is always right within this share of itself. */
export const LEAST_TOLERANCE = 0.01;
/** The effects are measured one at a time. This covers what they do together. */
const SAFETY = 1.05;

export function withinLeastTolerance(entry: number, value: number): boolean {
  return Math.abs(entry - value) <= LEAST_TOLERANCE * (1 + 1e-9) * Math.abs(value);
}

/** Whether a value becomes the entry when it is rounded, up or down, to two figures. */
export function isTwoFigureRounding(entry: number, value: number): boolean {
  if (value === 0) return false;
  const unit = unitOfFigure(value, 2);
  const units = entry / unit;
  return sameNumber(units, Math.round(units)) && Math.abs(entry - value) < unit * (1 - 1e-9);
}

function halfUnit(value: number): number {
  return value === 0 ? 0 : unitOfFigure(value, FIGURES) / 2;
}

/** How far the number that a student went on with may lie from the one in the box. */
function slackOf({ entered, value, term }: NumberStep, ownRounding: number): number {
  if (!entered) return ownRounding;
  const coarse = isTwoFigureRounding(value, term.value) ? Math.abs(value - term.value) : 0;
  return Math.max(halfUnit(value), coarse);
}

const drifts = new WeakMap<Run, number[]>();

/**
 * How far each step can move when every step up to it is rounded. Each step is nudged in turn and
 * the later ones worked again from their recorded terms, which is far cheaper than the solver.
 */
function driftsOf(run: Run): number[] {
  const known = drifts.get(run);
  if (known) return known;
  const steps = run.steps.filter((step) => "term" in step);
  const resting = run.steps.map(({ value }) => (typeof value === "number" ? value : NaN));
  const drift = run.steps.map(() => 0);
  steps.forEach((nudged, i) => {
    if (nudged.box.kind === "count") return;
    // Even a short value gets rounded, once the rounding of earlier steps has moved it.
    const isRounded = drift[nudged.position] > 0 || !fitsInFigures(nudged.term.value, FIGURES);
    const ownRounding = isRounded ? halfUnit(nudged.term.value) : 0;
    drift[nudged.position] += ownRounding;
    const slack = slackOf(nudged, ownRounding);
    if (!(slack > 0)) return;
    const values = resting.slice();
    values[nudged.position] += slack;
    for (let later = i + 1; later < steps.length; later++) {
      const { term, position, entered } = steps[later];
      const moved = evaluate(term, values);
      if (!Number.isFinite(moved)) continue;
      drift[position] += Math.abs(moved - term.value);
      if (!entered) values[position] = moved;
    }
  });
  drifts.set(run, drift);
  return drift;
}

/** How far from what a real step computes an entry may be. */
export function toleranceOf(step: NumberStep, run: Run): number {
  const least = LEAST_TOLERANCE * Math.abs(step.term.value);
  return Math.max(least, SAFETY * driftsOf(run)[step.position]);
}

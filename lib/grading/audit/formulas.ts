import katex from "katex";
import type { Problem } from "../../problem/exercise";
import { workedSolution } from "../../problem/solution";
import { viewOf } from "../../problem/view";
import { hintsFor } from "../hints";
import type { Answers } from "../verdict";

/** Every `tex` in some data, however deep. */
export function formulasIn(data: unknown): string[] {
  if (typeof data !== "object" || data === null) return [];
  if ("tex" in data && typeof data.tex === "string") return [data.tex];
  return Object.values(data).flatMap(formulasIn);
}

/** All the TeX that a student can be shown for a problem, marks apart. */
export function formulasOf(problem: Problem, answers: Answers): string[] {
  const view = viewOf(problem);
  const solution = workedSolution(problem);
  const hints = problem.key.steps.flatMap((step) => hintsFor(problem, step, answers));
  return [
    ...formulasIn([view, solution, hints]),
    ...view.boxes.map(({ symbol }) => symbol),
    ...solution.steps.flatMap(({ lines }) => lines.flatMap(({ links }) => links)),
  ];
}

export function renderingFault(tex: string): string | undefined {
  // A missing value reaches TeX as one of these words, and renders without complaint.
  if (/undefined|NaN|Infinity|\[object/.test(tex)) return `${tex} holds a value that is missing`;
  try {
    katex.renderToString(tex, { output: "mathml", strict: false });
    return undefined;
  } catch (error) {
    return `${tex} does not render: ${error instanceof Error ? error.message : String(error)}`;
  }
}

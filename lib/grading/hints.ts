import type { Problem } from "../problem/exercise";
import { replay } from "../problem/sheet";
import type { Step } from "../problem/step";
import { stepsUsed } from "../problem/term";
import { stepsNeeded } from "../problem/view";
import { joinText, listOf, math, prose, type Text } from "../problem/text";
import { inSymbols, labelsTex, withEntries } from "../problem/working";
import { readSheet } from "./mark";
import type { Answers } from "./verdict";

/**
 * A step's hints, gentlest first: the idea, the formula, and the formula with numbers put in.
 * They hold only what the student was given or has typed.
 */
export function hintsFor(problem: Problem, step: Step, answers: Answers): Text[] {
  const { symbol, why } = problem.note(step.id);
  const formula = inSymbols(step, problem);
  const hints: Text[] = [why];
  if (formula !== symbol) hints.push(math(`${symbol} = ${formula}`));
  if (hasNumbersToPutIn(step)) hints.push(filledIn(problem, step, answers));
  return hints;
}

/** A step that is only read off or counted has no working: its number would be the answer. */
function hasNumbersToPutIn(step: Step): boolean {
  if ("choice" in step) return step.choice.options.length > 0;
  return step.term.kind !== "datum" && step.term.kind !== "tally";
}

function filledIn(problem: Problem, asked: Step, answers: Answers): Text {
  const readings = readSheet(problem.key.steps.slice(0, asked.position), answers);
  const own = replay(problem, {
    enter({ id }) {
      const reading = readings.get(id);
      return reading?.kind === "read" ? reading.value : undefined;
    },
  });
  const step = own.find(asked.id, asked.position) ?? asked;

  // Which numbers go in would show what a blank box that steers the work should hold.
  const by = "term" in step && step.term.kind === "chosen" ? step.term.by : undefined;
  const missing = stepsUsed(by ?? step).filter(
    (used) => "steers" in used && used.steers && !used.entered,
  );
  if (missing.length > 0) {
    const names = missing.map(({ id }) => `the ${problem.note(id).name}`);
    return `This builds on ${listOf(names)}. Fill that in, then ask again.`;
  }

  const { symbol } = problem.note(step.id);
  const working = withEntries(step, problem);
  if ("term" in step || step.choice.reads.every((read) => read.steers)) {
    return math(`${symbol} = ${working}`);
  }
  // Every pointer typed is listed, since naming only those on the path would give it away.
  const pointers = stepsNeeded(problem, asked)
    .flatMap(({ id, position }) => own.find(id, position) ?? [])
    .filter((pointer) => "choice" in pointer)
    .filter((pointer) => pointer.entered)
    .map((pointer) => math(`${problem.note(pointer.id).symbol} = ${labelsTex(pointer.value)}`));
  const yours = pointers.length > 0 ? prose` Yours are ${joinText(pointers, ", ")}.` : "";
  return prose`Start from $${working}$, and follow the pointers back.${yours}`;
}

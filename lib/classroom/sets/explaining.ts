import { timeText } from "../../platform/zones";
import { percent } from "../../problem/numbers";
import { counted, listOf } from "../../problem/text";
import type { Definition } from "./definition";
import { isReleaseTime } from "./presets";
import { rounded, type ProblemScore, type SetScore } from "./scores";

// A set's rules and a student's score, in the words that the student reads.

function feedbackRule({ feedback, kind }: Definition): string {
  return {
    verdicts: "After each try you see the mark for every box.",
    "first-slip": "While tries remain, you see your score and your first wrong step.",
    score: "While tries remain, you see your score only.",
    none:
      kind === "exam"
        ? "What you type is saved as you go, and is handed in for you when the time ends."
        : "You see no marks until they are released.",
  }[feedback];
}

function triesRule({ tries, conceptTries, keep }: Definition, hasConcepts: boolean): string {
  const some = (count: number | null): string =>
    count ? counted(count, "try", "tries") : "as many tries as you like";
  const concepts =
    hasConcepts && conceptTries !== tries ? ` (${some(conceptTries)} at a concept check)` : "";
  return `You have ${some(tries)} at each problem${concepts}${tries === 1 ? "" : `, and your ${keep} counts`}.`;
}

function hintsRule({ hints }: Definition): string {
  const names = { idea: "the idea", formula: "the formula", numbers: "the formula with numbers" };
  const allowed = (["idea", "formula", "numbers"] as const).flatMap((kind) => {
    const cost = hints[kind];
    return cost === null
      ? []
      : `${names[kind]} (${cost ? `costs ${percent(cost)} of the box` : "free"})`;
  });
  return allowed.length > 0 ? `Hints give ${listOf(allowed)}.` : "There are no hints.";
}

function releaseRule(what: string, rule: string, zone: string): string {
  if (rule === "on-request")
    return "You can open a problem’s solution, which ends your tries at it.";
  if (isReleaseTime(rule)) return `${what} come out on ${timeText(new Date(rule), zone)}.`;
  return `${what} come out when ${rule === "button" ? "staff release them" : "the set has closed"}.`;
}

export function rulesOf(set: Definition, zone: string, hasConcepts: boolean): string[] {
  const followed = set.followThrough === 1 ? "full credit" : `${percent(set.followThrough)} credit`;
  return [
    set.kind !== "exam" && triesRule(set, hasConcepts),
    feedbackRule(set),
    `A step that follows correctly from an earlier slip earns ${followed}.`,
    !set.arithmetic && "Boxes take numbers and simple fractions, and no other arithmetic.",
    hintsRule(set),
    set.kind !== "exam" &&
      set.due &&
      "A draft that you have not submitted when the set falls due is handed in for you, if a try is left. That never lowers your score.",
    set.feedback === "none" && releaseRule("Marks", set.releaseMarks, zone),
    releaseRule("Solutions", set.releaseSolutions, zone),
  ].filter((rule) => typeof rule === "string");
}

const commented = (comment: string): string => (comment ? ` They wrote: “${comment}”` : "");

/** `sent` is each of the problem's submissions, with the score of its marks alone. */
export function problemAccount(
  { counted: best, override, ruling, points, outOf }: ProblemScore,
  sent: readonly { number: number; score: number }[],
  { keep, lateCredit }: Definition,
): string {
  if (ruling === "dropped") return "This problem was dropped for everyone.";
  if (override)
    return `Staff gave you ${rounded(points)} of ${outOf}.${commented(override.comment)}`;
  if (ruling === "full") return "Everyone was given full marks for this problem.";
  if (!best) return "";
  const isLast = sent.every(({ number }) => number <= best.number);
  const which =
    sent.length > 1
      ? `, your ${keep === "last" && isLast ? "last" : "best"} of ${sent.length},`
      : "";
  const subject = {
    deadline: "Your draft, handed in at the deadline,",
    exam: "What you handed in",
    paper: "Your paper",
  }[best.origin];
  const marked = sent.find(({ number }) => number === best.number)?.score ?? best.credit;
  const adjusted =
    Math.abs(marked - best.credit) > 1e-9
      ? `, which is ${percent(best.credit)} once hints, follow-through and staff’s changes are counted`
      : "";
  const late = best.isLate ? ` It was late, so ${percent(lateCredit)} of that counts.` : "";
  return `${subject ?? `Try ${best.number}${which}`} scored ${percent(marked)}${adjusted}.${late}`;
}

export function setAccount({ override, isKept, points, outOf }: SetScore): string | undefined {
  if (override)
    return `Staff set your score to ${rounded(points)} of ${outOf}.${commented(override.comment)}`;
  return isKept
    ? "A regrade would have lowered your score, so your earlier one stands."
    : undefined;
}

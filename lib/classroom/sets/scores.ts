import type { HintKind } from "../../grading/hints";
import { CREDIT, scoreOf, type Mark, type Marks } from "../../grading/verdict";
import { total } from "../../problem/lists";
import { toFigures } from "../../problem/numbers";
import type { Policy } from "./definition";
import type { ProblemSet, Ruling } from "./sets";
import { slotsOf, type Slot } from "./slots";
import { termsOf, type Sitting } from "./terms";

// Every score, on any page or in any export, comes from these functions.

/** Drops the noise of binary fractions, so that ten tenths are exactly one. */
const tidy = (value: number): number => toFigures(value, 12);

export interface Override {
  readonly slot: string;
  readonly number: number;
  readonly step: string;
  readonly share: number;
  readonly comment: string;
}

type Marking = Pick<Policy, "followThrough" | "hints">;
type Hint = { readonly step: string; readonly kind: string };
type Overrides = readonly Pick<Override, "step" | "share">[];

export function stepCredit(
  id: string,
  { verdict, from }: Mark,
  policy: Marking,
  hints: readonly Hint[],
  overrides: Overrides,
): number {
  const given = overrides.find(({ step }) => step === id);
  if (given) return given.share;
  const isFollowed = verdict === "follow-through" || (verdict === "imprecise" && !!from);
  const costs = hints
    .filter(({ step }) => step === id)
    .map(({ kind }) => policy.hints[kind as HintKind] ?? 0);
  return tidy(
    CREDIT[verdict] * (isFollowed ? policy.followThrough : 1) * Math.max(0, 1 - total(costs)),
  );
}

/** What a sheet's marks are worth, given the hints taken before it and the overrides of its steps. */
export function creditOf(
  steps: Marks["steps"],
  policy: Marking,
  hints: readonly Hint[],
  overrides: Overrides = [],
): number {
  return tidy(scoreOf(steps, (mark, id) => stepCredit(id, mark, policy, hints, overrides)));
}

type TakenHint = Hint & { readonly createdAt: Date };

export const hintsBefore = (
  { createdAt }: Pick<Try, "createdAt">,
  hints: readonly TakenHint[],
): Hint[] => hints.filter((hint) => hint.createdAt <= createdAt);

export const overridesOf = (
  { number }: Pick<Try, "number">,
  slot: string | null,
  all: readonly Override[],
): Override[] => all.filter((override) => override.slot === slot && override.number === number);

/** The same for a stored try, from all of its attempt's hints and its sitting's overrides. */
export function creditOfTry(
  steps: Marks["steps"],
  policy: Marking,
  sent: Pick<Try, "number" | "createdAt">,
  { slot, hints }: { slot: string | null; hints: readonly TakenHint[] },
  overrides: readonly Override[],
): number {
  return creditOf(steps, policy, hintsBefore(sent, hints), overridesOf(sent, slot, overrides));
}

export interface Try {
  readonly number: number;
  readonly origin: string;
  readonly credit: number;
  readonly createdAt: Date;
}

/** What a sitting's score is worked from. */
export interface Work {
  readonly attempts: readonly {
    readonly slot: string | null;
    readonly submissions: readonly Try[];
  }[];
  readonly overrides: readonly Override[];
}

export interface CountedTry extends Try {
  readonly isLate: boolean;
  /** Its credit, less what lateness cost. */
  readonly share: number;
}

export interface ProblemScore {
  readonly slot: Slot;
  readonly counted?: CountedTry;
  readonly override?: Override;
  readonly ruling?: Ruling;
  readonly points: number;
  readonly outOf: number;
}

export interface SetScore {
  readonly problems: readonly ProblemScore[];
  readonly override?: Override;
  /** Whether a regrade would have lowered it, and was told not to. */
  readonly isKept: boolean;
  readonly points: number;
  readonly outOf: number;
  readonly isLate: boolean;
  readonly hasWork: boolean;
}

/** Under "last", neither a late try nor a draft handed in at a deadline can lower a score. */
function countedTry(
  tries: readonly Try[],
  policy: Policy,
  lateAfter: number,
): CountedTry | undefined {
  const all = tries
    .map((one): CountedTry => {
      const isLate = one.origin !== "paper" && +one.createdAt > lateAfter;
      return { ...one, isLate, share: one.credit * (isLate ? policy.lateCredit : 1) };
    })
    .sort((a, b) => a.number - b.number);
  const stands = (one: CountedTry): boolean => {
    const later = all.filter(({ number }) => number > one.number);
    // An exam that was reopened, or a paper that was typed in again, is corrected and not retried.
    if (later.some(({ origin }) => origin === "exam" || origin === "paper")) return false;
    const isReplaced = later.some(
      ({ origin, isLate }) => origin === "try" && isLate === one.isLate,
    );
    return policy.keep === "best" || !isReplaced;
  };
  return all.filter(stands).sort((a, b) => b.share - a.share)[0];
}

export function setScore(
  set: ProblemSet,
  sitting: Sitting,
  { attempts, overrides }: Work,
): SetScore {
  const { lateAfter } = termsOf(set, sitting);
  const overrideOf = (key: string): Override | undefined =>
    overrides.find(({ slot, step }) => slot === key && !step);
  const problems = slotsOf(set.definition).map((slot): ProblemScore => {
    const tries = attempts.find((attempt) => attempt.slot === slot.key)?.submissions ?? [];
    const counted = countedTry(tries, set.definition, lateAfter);
    const [override, ruling] = [overrideOf(slot.key), set.rulings[slot.item.id]];
    const outOf = ruling === "dropped" ? 0 : slot.item.points;
    const share = override?.share ?? (ruling === "full" ? 1 : (counted?.share ?? 0));
    return { slot, counted, override, ruling, outOf, points: tidy(share * outOf) };
  });
  const outOf = tidy(total(problems.map((problem) => problem.outOf)));
  const earned = tidy(total(problems.map(({ points }) => points)));
  const floor = tidy((sitting.floor ?? 0) * outOf);
  const override = overrideOf("");
  return {
    problems,
    override,
    isKept: !override && floor > earned,
    points: override ? tidy(override.share * outOf) : Math.max(earned, floor),
    outOf,
    isLate: problems.some(({ counted }) => counted?.isLate),
    hasWork: overrides.length > 0 || problems.some(({ counted }) => counted),
  };
}

export const pointsIn = (set: ProblemSet): number =>
  tidy(
    total(
      set.definition.items.map(({ id, count, points }) =>
        set.rulings[id] === "dropped" ? 0 : count * points,
      ),
    ),
  );

/** Points as every page and export shows them. */
export const rounded = (points: number): number => Math.round(tidy(points * 100)) / 100;

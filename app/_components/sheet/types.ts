import type { Practice } from "@/lib/classroom/attempts";
import type { Draft } from "@/lib/classroom/drafts";
import type { Answers, Mode, Verdict } from "@/lib/grading/verdict";
import type { BoxView } from "@/lib/problem/view";
import type { Typeset } from "../Rich";

// What the server tells the browser about a sheet.

export interface SheetBox extends Omit<BoxView, "symbol"> {
  readonly symbol: Typeset;
}

export interface MarkView {
  readonly verdict: Verdict;
  /** The earlier boxes that it follows from. */
  readonly from?: readonly string[];
  /** The name of the mistake. */
  readonly title?: string;
  readonly message?: Typeset;
}

export interface CheckView {
  readonly number: number;
  readonly answers: Answers;
  readonly mode: Mode;
  readonly score: number;
  readonly firstSlip?: string;
  readonly marks: Readonly<Record<string, MarkView>>;
}

export interface HintsView {
  readonly given: readonly Typeset[];
  readonly total: number;
}

export interface SheetSetup {
  /** One of these at least: a problem to begin an attempt at, or an attempt already begun. */
  readonly practice?: Practice;
  readonly attemptId?: string;
  readonly isReadOnly: boolean;
  /** Whether it can be checked, and hints taken. */
  readonly allowsHelp: boolean;
  readonly boxes: readonly SheetBox[];
  readonly draft: Draft;
  readonly check?: CheckView;
  readonly hints: Readonly<Record<string, HintsView>>;
}

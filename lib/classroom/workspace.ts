import { hintsFor } from "../grading/hints";
import type { Actor } from "../platform/accounts";
import type { Site } from "../platform/site";
import type { Exercise } from "../problem/exercise";
import { workedSolution, type Solution } from "../problem/solution";
import { viewOf, type ProblemView } from "../problem/view";
import { findPractice, ownAttempt, practiceProblem, type Practice } from "./attempts";
import { draftOf, type Draft } from "./drafts";
import { NotFoundError } from "./errors";
import type { Hints } from "./help";
import { submissionOf, type Submission } from "./submissions";

/** All that a problem's page may show. It holds no answer that the student has not asked for. */
export interface Workspace {
  readonly exercise: Exercise;
  /** Withheld while a mock midterm runs, since it names the problem to anyone. */
  readonly practice?: Practice;
  readonly runningMockId?: string;
  readonly view: ProblemView;
  /** Nothing is stored until the student first types, or asks for help. */
  readonly attemptId?: string;
  readonly draft?: Draft;
  readonly submission?: Submission;
  readonly hints: Readonly<Record<string, Hints>>;
  readonly solution?: Solution;
}

export async function practiceWorkspace(
  site: Site,
  actor: Actor | undefined,
  practice: Practice,
): Promise<Workspace> {
  const attemptId = actor && (await findPractice(site, actor, practice));
  if (actor && attemptId) return attemptWorkspace(site, actor, attemptId);
  const problem = practiceProblem(practice);
  return { exercise: problem.exercise, practice, view: viewOf(problem), hints: {} };
}

/** An attempt as it was left or, given a number, as that submission had it. */
export async function attemptWorkspace(
  site: Site,
  actor: Actor,
  attemptId: string,
  number?: number,
): Promise<Workspace> {
  const { problem, practice, isSolutionOpen, runningMock } = await ownAttempt(
    site,
    actor,
    attemptId,
  );
  const [draftRow, submissionRow, hintCounts] = await Promise.all([
    number ? null : site.db.draft.findUnique({ where: { attemptId } }),
    site.db.submission.findFirst({ where: { attemptId, number }, orderBy: { number: "desc" } }),
    number ? [] : site.db.hint.groupBy({ by: ["step"], where: { attemptId }, _count: true }),
  ]);
  if (number && !submissionRow) throw new NotFoundError("This attempt has no such check.");

  const submission = submissionRow ? submissionOf(submissionRow) : undefined;
  const draft = draftRow
    ? draftOf(draftRow)
    : submission && { answers: submission.answers, mode: submission.mode, revision: 0 };
  const hints: Record<string, Hints> = {};
  for (const { step: id, _count: taken } of hintCounts) {
    const step = problem.key.find(id);
    const all = step ? hintsFor(problem, step, draft?.answers ?? {}) : [];
    hints[id] = { given: all.slice(0, taken), total: all.length };
  }
  return {
    exercise: problem.exercise,
    practice: runningMock ? undefined : practice,
    runningMockId: runningMock?.id,
    view: viewOf(problem),
    attemptId,
    draft,
    submission,
    hints,
    solution: isSolutionOpen ? workedSolution(problem) : undefined,
  };
}

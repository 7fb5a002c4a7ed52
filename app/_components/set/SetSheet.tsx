import type { ReactNode } from "react";
import type { Workspace } from "@/lib/classroom/workspace";
import { counted } from "@/lib/problem/text";
import { ProblemSheet } from "../ProblemSheet";
import { Report } from "../sheet/Report";
import { OpenSolution } from "../solution/OpenSolution";
import { PaperBar, type Paper } from "../timed/PaperBar";
import { PaperActions } from "../timed/PaperActions";
import { AskSecondLook, Remarks } from "./Remarks";
import { progressText } from "./standing";
import { SubmitActions } from "./SubmitActions";
import { TryLinks } from "./TryLinks";

/** A problem of a set, for the student whose it is. */
export function SetSheet({
  workspace,
  isPastCheck,
}: {
  workspace: Workspace;
  isPastCheck?: boolean;
}): ReactNode {
  const { exercise, standing, rules, solution, attemptId } = workspace;
  if (!standing) throw new Error("This attempt is in no set.");
  const { id, title, problems, phase, isHandedInWhole, millisecondsLeft } = standing;
  const problem = problems.find((one) => one.attemptId === attemptId);
  const isSitting = isHandedInWhole && phase === "open";
  const paper: Paper = {
    links: problems.map(({ number }) => `/sets/${id}/problems/${number}`),
    begun: problems.map(({ isBegun }) => isBegun),
    open: problem ? problem.number - 1 : -1,
    millisecondsLeft,
    clock: `/api/sets/${id}/clock`,
    handIn: isSitting ? `/api/sets/${id}/hand-in` : undefined,
    afterwards: `/sets/${id}`,
  };
  const header = (
    <>
      <PaperBar paper={paper} />
      <header className="problem-header">
        <div>
          <p className="eyebrow">
            <a href={paper.afterwards}>{title}</a>
            {problem &&
              ` · problem ${problem.number} of ${problems.length} · ${counted(problem.outOf, "point")}`}
          </p>
          <h1>{exercise.title}</h1>
        </div>
        <TryLinks workspace={workspace} isPastCheck={isPastCheck} />
      </header>
    </>
  );
  const account = problem?.account
    ? `${problem.points} of ${counted(problem.outOf, "point")}. ${progressText(problem, standing)}`
    : "";
  const above = (
    <>
      {(account || rules.closedBecause) && (
        <p className="notice">
          {account} {rules.closedBecause}
        </p>
      )}
      {!isSitting && <Report />}
      <Remarks workspace={workspace} />
    </>
  );
  return (
    <ProblemSheet
      workspace={workspace}
      isReadOnly={isPastCheck}
      header={header}
      above={above}
      below={
        <>
          {isSitting ? <PaperActions paper={paper} /> : <SubmitActions paper={paper} />}
          <AskSecondLook workspace={workspace} />
          {solution && <OpenSolution exercise={exercise} solution={solution} />}
        </>
      }
    />
  );
}

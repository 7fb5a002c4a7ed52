import type { ReactNode } from "react";
import type { Workspace } from "@/lib/classroom/workspace";
import { counted } from "@/lib/problem/text";
import { ProblemSheet } from "../ProblemSheet";
import { Report } from "../sheet/Report";
import { OpenSolution } from "../solution/OpenSolution";
import { PaperBar, type Paper } from "../timed/PaperBar";
import { OverrideStep, Remarks } from "./Remarks";
import { SubmitActions } from "./SubmitActions";
import { TryLinks } from "./TryLinks";

/** A student's attempt as they saw and typed it, or their paper for staff to type in. */
export function StaffSheet({
  workspace,
  isPastCheck,
}: {
  workspace: Workspace;
  isPastCheck?: boolean;
}): ReactNode {
  const { exercise, standing, staff, rules, solution, attemptId, submission } = workspace;
  if (!staff) throw new Error("This attempt is the reader’s own.");
  const { course, student } = staff;
  const opened = standing?.problems.filter((one) => one.attemptId) ?? [];
  const problem = opened.find((one) => one.attemptId === attemptId);
  const isTypedIn = !rules.closedBecause && !isPastCheck;
  const paper: Paper = {
    links: opened.map((one) => `/attempts/${one.attemptId}`),
    numbers: opened.map(({ number }) => number),
    begun: opened.map(({ isBegun }) => isBegun),
    open: opened.findIndex((one) => one === problem),
    afterwards: `/courses/${course.id}/paper`,
  };
  const header = (
    <>
      {standing && <PaperBar paper={paper} />}
      <header className="problem-header">
        <div>
          <p className="eyebrow">
            <a href={`/courses/${course.id}`}>{course.title}</a> ·{" "}
            {standing ? (
              <a
                href={`/sets/${standing.id}/${standing.isTest ? "paper" : `students/${student.id}`}`}
              >
                {standing.title}
              </a>
            ) : (
              "Practice"
            )}
            {problem && ` · ${problem.points} of ${counted(problem.outOf, "point")}`}
          </p>
          <h1>
            {student.name}: {exercise.title}
          </h1>
        </div>
        <TryLinks workspace={workspace} isPastCheck={isPastCheck} />
      </header>
    </>
  );
  return (
    <ProblemSheet
      // An override changes the score of a try that is already on the page.
      key={isTypedIn ? undefined : submission?.marks?.score}
      workspace={workspace}
      isReadOnly={isPastCheck}
      header={header}
      above={
        <>
          {isTypedIn && (
            <p className="notice">
              Type each entry as it stands on the paper, and leave its blanks blank.
            </p>
          )}
          {!isTypedIn && !submission && (
            <p className="notice">This is a draft. Nothing has been marked.</p>
          )}
          <Report />
          <Remarks workspace={workspace} />
          <OverrideStep workspace={workspace} />
        </>
      }
      below={
        <>
          {isTypedIn && <SubmitActions paper={paper} isOnPaper />}
          {solution && <OpenSolution exercise={exercise} solution={solution} />}
        </>
      }
    />
  );
}

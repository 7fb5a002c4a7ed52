"use client";

import {
  useEffect,
  useEffectEvent,
  useState,
  type ComponentProps,
  type MouseEvent,
  type ReactNode,
} from "react";
import { counted } from "@/lib/problem/text";
import { post, reasonFor } from "../post";
import { useSheet } from "../sheet/context";
import { SaveStatus } from "../sheet/SaveStatus";

export interface Paper {
  readonly id: string;
  readonly millisecondsLeft: number;
  /** Whether anything is typed in each problem. */
  readonly begun: readonly boolean[];
  /** Which problem is open, from 0. */
  readonly open: number;
}

/** Counts down from the server's figure, so that a device whose clock is wrong keeps good time. */
function useSecondsLeft(milliseconds: number): number {
  const [left, setLeft] = useState(milliseconds);
  useEffect(() => {
    const end = Date.now() + milliseconds;
    const timer = setInterval(() => setLeft(Math.max(0, end - Date.now())), 500);
    return () => clearInterval(timer);
  }, [milliseconds]);
  return Math.ceil(left / 1000);
}

function ProblemLink({
  paper,
  to,
  ...rest
}: { paper: Paper; to: number } & ComponentProps<"a">): ReactNode {
  const { draft } = useSheet();
  const href = `/mocks/${paper.id}?problem=${to + 1}`;
  // The next page says which problems are begun, so this one is saved first.
  function leave(event: MouseEvent<HTMLAnchorElement>): void {
    const address = event.currentTarget.href;
    event.preventDefault();
    void draft.save().finally(() => location.assign(address));
  }
  return <a href={href} onClick={leave} {...rest} />;
}

/** The clock, the way to each problem, and handing in. */
export function MockBar({ paper }: { paper: Paper }): ReactNode {
  const { draft, answers } = useSheet();
  const seconds = useSecondsLeft(paper.millisecondsLeft);
  const [failure, setFailure] = useState<string>();
  const isOver = seconds === 0;
  const begun = paper.begun.with(paper.open, Object.values(answers).some(Boolean));

  async function handIn(): Promise<void> {
    await draft.save();
    if (!isOver && !["saved", "untouched"].includes(draft.snapshot().saving.status)) {
      throw new Error("This problem is not saved yet.");
    }
    await post(`/api/mocks/${paper.id}/hand-in`, {});
    location.reload();
  }
  const tryToHandIn = (): void => void handIn().catch((error) => setFailure(reasonFor(error)));

  const onTimeUp = useEffectEvent(tryToHandIn);
  useEffect(() => {
    if (isOver) onTimeUp();
  }, [isOver]);

  function confirmHandIn(): void {
    const untouched = begun.filter((isBegun) => !isBegun).length;
    const warning = untouched > 0 ? `You have not begun ${counted(untouched, "problem")}. ` : "";
    if (isOver || confirm(`${warning}Hand in now?`)) tryToHandIn();
  }

  return (
    <>
      <div className="mock-bar">
        <nav aria-label="Problems">
          {begun.map((isBegun, i) => (
            <ProblemLink
              key={i}
              paper={paper}
              to={i}
              aria-current={i === paper.open ? "page" : undefined}
              aria-label={`Problem ${i + 1}${isBegun ? ", begun" : ""}`}
              data-begun={isBegun || undefined}
            >
              {i + 1}
            </ProblemLink>
          ))}
        </nav>
        <span role="timer" aria-label="Time left" data-low={seconds <= 120 || undefined}>
          {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, "0")}
        </span>
        <button className="button" onClick={confirmHandIn}>
          Hand in
        </button>
      </div>
      {failure && (
        <p className="notice warning" role="alert">
          Not handed in. {failure} When the time is up, what is saved is handed in by itself.
        </p>
      )}
    </>
  );
}

export function MockActions({ paper }: { paper: Paper }): ReactNode {
  const isLast = paper.open === paper.begun.length - 1;
  return (
    <div className="sheet-actions">
      <div className="actions">
        <ProblemLink
          id="proceed"
          className="button primary"
          paper={paper}
          to={isLast ? 0 : paper.open + 1}
        >
          {isLast ? "Back to the first" : "Next problem"}
        </ProblemLink>
        {isLast && (
          <span className="quiet">That was the last. Look over your work, or hand in.</span>
        )}
      </div>
      <SaveStatus />
    </div>
  );
}

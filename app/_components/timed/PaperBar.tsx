"use client";

import { useState, type ReactNode } from "react";
import { counted } from "@/lib/problem/text";
import { post, reasonFor } from "../post";
import { useSheet } from "../sheet/context";
import { Countdown } from "./Countdown";
import { SavingLink } from "./SavingLink";

/** A set or a mock midterm, as the page of one of its problems knows it. */
export interface Paper {
  readonly links: readonly string[];
  /** Where they do not run from 1. */
  readonly numbers?: readonly number[];
  /** Whether anything is typed in each problem. */
  readonly begun: readonly boolean[];
  /** Which problem is open, from 0. */
  readonly open: number;
  readonly millisecondsLeft?: number;
  /** The routes that give the time left, and that hand it in. */
  readonly clock?: string;
  readonly handIn?: string;
  /** The page to go to once it is over. */
  readonly afterwards: string;
}

const SAVING_WORDS = {
  untouched: "",
  pending: "Saving…",
  saved: "Saved",
  failed: "Not saved",
  stale: "Not saved",
};

/** The way to each problem, the clock, and handing in. */
export function PaperBar({ paper }: { paper: Paper }): ReactNode {
  const { draft, answers, saving } = useSheet();
  const [failure, setFailure] = useState<string>();
  const { links, numbers, open, millisecondsLeft, clock, handIn: route } = paper;
  const begun = paper.begun.map((was, i) =>
    i === open ? Object.values(answers).some(Boolean) : was,
  );
  const leave = (): void => location.assign(paper.afterwards);

  async function handIn(route: string, isTimeUp: boolean): Promise<void> {
    try {
      await draft.save();
      if (!isTimeUp && !["saved", "untouched"].includes(draft.snapshot().saving.status))
        throw new Error("This problem is not saved yet.");
      await post(route, {});
      leave();
    } catch (error) {
      setFailure(reasonFor(error));
    }
  }

  function confirmHandIn(route: string): void {
    const untouched = begun.filter((isBegun) => !isBegun).length;
    const warning = untouched > 0 ? `You have not begun ${counted(untouched, "problem")}. ` : "";
    if (confirm(`${warning}Hand in now?`)) void handIn(route, false);
  }

  return (
    <>
      <div className="paper-bar" data-timed={millisecondsLeft !== undefined || undefined}>
        <nav aria-label="Problems">
          {links.map((href, i) => (
            <SavingLink
              key={href}
              href={href}
              aria-current={i === open ? "page" : undefined}
              aria-label={`Problem ${numbers?.[i] ?? i + 1}${begun[i] ? ", begun" : ""}`}
              data-begun={begun[i] || undefined}
            >
              {numbers?.[i] ?? i + 1}
            </SavingLink>
          ))}
        </nav>
        {millisecondsLeft !== undefined && (
          <>
            <span className="quiet" data-saving={saving.status}>
              {SAVING_WORDS[saving.status]}
            </span>
            <Countdown
              milliseconds={millisecondsLeft}
              clock={clock}
              // Staff may have added time, so a set's page never hands in by itself.
              onZero={() => void (route && !clock ? handIn(route, true) : draft.save())}
              onOver={leave}
            />
          </>
        )}
        {route && (
          <button className="button" onClick={() => confirmHandIn(route)}>
            Hand in
          </button>
        )}
      </div>
      {failure && (
        <p className="notice warning" role="alert">
          Not handed in. {failure} When the time is up, what is saved is handed in by itself.
        </p>
      )}
    </>
  );
}

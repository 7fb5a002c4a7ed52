"use client";

import { useEffect, useState, useSyncExternalStore, type ReactNode } from "react";
import { flushSync } from "react-dom";
import { counted } from "@/lib/problem/text";
import { practiceLink } from "../links";
import { reasonFor } from "../post";
import { AttemptClient } from "./attempt-client";
import { SheetContext, type Sheet } from "./context";
import { DraftStore } from "./draft-store";
import { focusBox, inputOf } from "./focus";
import type { CheckView, HintsView, MarkView, SheetSetup } from "./types";

function connect({ practice, attemptId, draft, boxes }: SheetSetup) {
  const client = new AttemptClient(practice, attemptId);
  return {
    client,
    draft: new DraftStore(client, `draft:${practice ? practiceLink(practice) : attemptId}`, draft),
    boxes: new Map(boxes.map((box) => [box.id, box])),
  };
}

export function SheetProvider({
  setup,
  children,
}: {
  setup: SheetSetup;
  children: ReactNode;
}): ReactNode {
  const { isReadOnly, allowsHelp } = setup;
  const [{ client, draft, boxes }] = useState(() => connect(setup));
  const state = useSyncExternalStore(draft.subscribe, draft.snapshot, draft.snapshot);
  const [activeId, setActiveId] = useState<string>();
  const [check, setCheck] = useState(setup.check);
  const [isChecking, setIsChecking] = useState(false);
  const [refusal, setRefusal] = useState<string>();
  const [hints, setHints] = useState(setup.hints);
  const [hintFailure, setHintFailure] = useState<string>();

  useEffect(() => {
    if (isReadOnly) return undefined;
    // On a slow connection, typing can begin before this script has loaded.
    const typedEarly = [...boxes.keys()].flatMap((id) => {
      const text = inputOf(id)?.value ?? "";
      return inputOf(id) && text !== (draft.snapshot().answers[id] ?? "") ? [[id, text]] : [];
    });
    draft.restore();
    for (const [id, text] of typedEarly) draft.type(id, text);
    // Lets the browser tests tell when keys and buttons have come to life.
    document.body.dataset.ready = "";
    const save = (): void => void draft.save();
    document.addEventListener("visibilitychange", save);
    return () => document.removeEventListener("visibilitychange", save);
  }, [draft, boxes, isReadOnly]);

  async function runCheck(): Promise<void> {
    if (isChecking || !allowsHelp) return;
    const { answers, mode } = draft.snapshot();
    setIsChecking(true);
    setRefusal(undefined);
    try {
      const [reply] = await Promise.all([
        client.call<{ check: CheckView } | { unreadable: string[] }>("submissions", {
          answers,
          mode,
        }),
        draft.save(),
      ]);
      if ("unreadable" in reply) {
        setRefusal(
          `Nothing was marked, because ${counted(reply.unreadable.length, "box", "boxes")} could not be read.`,
        );
        focusBox(reply.unreadable[0]);
        return;
      }
      // An unexplained final answer opens the steps, in which to find where it went wrong.
      const isUnexplained = Object.values(reply.check.marks).some(
        ({ verdict }) => verdict === "wrong",
      );
      if (mode === "finals" && isUnexplained) draft.setMode("steps");
      flushSync(() => {
        setCheck(reply.check);
        setActiveId(undefined);
      });
      document.getElementById("report")?.focus();
    } catch (error) {
      setRefusal(`${reasonFor(error)} Nothing that you typed is lost.`);
    } finally {
      setIsChecking(false);
    }
  }

  async function takeHint(step: string): Promise<void> {
    const number = (hints[step]?.given.length ?? 0) + 1;
    setHintFailure(undefined);
    try {
      const taken = await client.call<HintsView>("hints", { step, number, answers: state.answers });
      setHints((before) => ({ ...before, [step]: taken }));
    } catch (error) {
      setHintFailure(reasonFor(error));
    }
  }

  function markOf(id: string): MarkView | undefined {
    return (check?.answers[id] ?? "") === (state.answers[id] ?? "") ? check?.marks[id] : undefined;
  }

  const asked = [...boxes.values()]
    .filter((box) => state.mode === "steps" || box.final)
    .map(({ id }) => id);
  const sheet: Sheet = {
    ...state,
    isReadOnly,
    allowsHelp,
    client,
    draft,
    boxes,
    asked,
    active: activeId && asked.includes(activeId) ? boxes.get(activeId) : undefined,
    check,
    isChecking,
    refusal,
    hints,
    hintFailure,
    markOf,
    activate: setActiveId,
    runCheck,
    takeHint,
  };
  return <SheetContext value={sheet}>{children}</SheetContext>;
}

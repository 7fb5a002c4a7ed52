"use client";

import type { ReactNode } from "react";
import { MODES, type Mode } from "@/lib/grading/verdict";
import { useSheet } from "./context";

const MODE_NAMES: Readonly<Record<Mode, string>> = {
  steps: "Every step",
  finals: "Final answers first",
};

export function ModeSwitch(): ReactNode {
  const { mode, draft, boxes, isReadOnly, rules } = useSheet();
  if (isReadOnly || rules.mode || [...boxes.values()].every((box) => box.final)) return null;
  return (
    <div className="segmented" role="group" aria-label="How to work">
      {MODES.map((option) => (
        <button key={option} aria-pressed={option === mode} onClick={() => draft.setMode(option)}>
          {MODE_NAMES[option]}
        </button>
      ))}
    </div>
  );
}

"use client";

import type { ReactNode } from "react";
import { useSheet } from "./context";

/** Leaves out a block all of whose boxes the mode leaves out. */
export function WhereAsked({
  steps,
  children,
}: {
  steps: readonly string[];
  children: ReactNode;
}): ReactNode {
  const { asked } = useSheet();
  return steps.length === 0 || steps.some((step) => asked.includes(step)) ? children : null;
}

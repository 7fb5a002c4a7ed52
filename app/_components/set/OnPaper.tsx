"use client";

import type { ReactNode } from "react";
import { PaperContext } from "../sheet/context";

/** The boxes within are drawn, and cannot be typed in. */
export function OnPaper({
  asked,
  children,
}: {
  asked: readonly string[];
  children: ReactNode;
}): ReactNode {
  return <PaperContext value={asked}>{children}</PaperContext>;
}

"use client";

import type { ReactNode } from "react";
import { useIsLive } from "./form/use-is-live";

/** An instant in the reader's own zone, which only their browser knows. */
export function LocalTime({ instant }: { instant: string }): ReactNode {
  const shown = useIsLive()
    ? new Date(instant).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" })
    : `${instant.slice(0, 16).replace("T", " ")} UTC`;
  return <time dateTime={instant}>{shown}</time>;
}

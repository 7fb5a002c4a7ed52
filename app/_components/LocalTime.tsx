"use client";

import { useSyncExternalStore, type ReactNode } from "react";

const neverChanges = () => (): void => {};

/** An instant in the reader's own zone, which only their browser knows. */
export function LocalTime({ instant }: { instant: string }): ReactNode {
  const shown = useSyncExternalStore(
    neverChanges,
    () => new Date(instant).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" }),
    () => `${instant.slice(0, 16).replace("T", " ")} UTC`,
  );
  return <time dateTime={instant}>{shown}</time>;
}

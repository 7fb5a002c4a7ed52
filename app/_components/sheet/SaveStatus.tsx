"use client";

import type { ReactNode } from "react";
import { useSheet } from "./context";

export function SaveStatus(): ReactNode {
  const { saving, draft, isReadOnly } = useSheet();
  if (isReadOnly) return null;
  if (saving.status === "failed") {
    return (
      <p className="notice warning" role="alert">
        Not saved yet. {saving.reason} Your entries are kept in this browser.{" "}
        {saving.isSignedOut && (
          <a href="/sign-in" target="_blank">
            Sign in, in a new tab
          </a>
        )}
      </p>
    );
  }
  if (saving.status === "stale") {
    return (
      <p className="notice warning" role="alert">
        Not saved. {saving.reason}{" "}
        <button className="link" onClick={() => draft.abandon()}>
          Load that work
        </button>{" "}
        or{" "}
        <button className="link" onClick={() => draft.overwrite()}>
          keep what is here
        </button>
        .
      </p>
    );
  }
  return (
    <p className="quiet saving">
      {{ untouched: "", pending: "Saving…", saved: "Draft saved" }[saving.status]}
    </p>
  );
}

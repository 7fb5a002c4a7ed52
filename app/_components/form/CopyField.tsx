"use client";

import type { ReactNode } from "react";

export function CopyField({ label, text }: { label: string; text: string }): ReactNode {
  return (
    <label className="field">
      {label}
      <input readOnly value={text} onFocus={(event) => event.target.select()} />
    </label>
  );
}

"use client";

import type { ComponentProps, MouseEvent, ReactNode } from "react";
import { useSheet } from "../sheet/context";

/** The next page says which problems are begun, so this one is saved first. */
export function SavingLink(props: ComponentProps<"a">): ReactNode {
  const { draft } = useSheet();
  function leave(event: MouseEvent<HTMLAnchorElement>): void {
    const address = event.currentTarget.href;
    event.preventDefault();
    void draft.save().finally(() => location.assign(address));
  }
  return <a onClick={leave} {...props} />;
}

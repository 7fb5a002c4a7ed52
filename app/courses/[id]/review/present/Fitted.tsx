"use client";

import { useLayoutEffect, useRef, type ReactNode } from "react";

/** Any smaller could not be read from the back of a room, so it scrolls instead. */
const SMALLEST = 0.65;
const NOTCH = 0.05;

/** Shrinks what is taller than its section, since a clicker cannot scroll. */
export function Fitted({ children }: { children: ReactNode }): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const content = frame.current;
    const pane = content?.closest("section");
    if (!content || !pane) return undefined;
    const fit = (): void => {
      for (let zoom = 1; zoom > SMALLEST - NOTCH / 2; zoom -= NOTCH) {
        content.style.zoom = String(zoom);
        if (content.getBoundingClientRect().height <= pane.clientHeight + 1) break;
      }
    };
    fit();
    void document.fonts.ready.then(fit);
    addEventListener("resize", fit);
    return () => removeEventListener("resize", fit);
  }, []);
  return (
    <div ref={frame} className="fitted">
      {children}
    </div>
  );
}

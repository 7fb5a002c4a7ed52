import type { ReactNode } from "react";
import ReactMarkdown, { type Components } from "react-markdown";
import remarkMath from "remark-math";
import { math } from "@/lib/problem/text";
import { Formula, Prose } from "./Prose";

const PARTS: Components = {
  h1: "h2",
  // A picture would be loaded from another host.
  img: ({ alt }) => alt,
  code({ className = "", children }) {
    if (!className.includes("language-math")) return <code>{children}</code>;
    const tex = String(children);
    return className.includes("math-inline") ? <Prose text={math(tex)} /> : <Formula tex={tex} />;
  },
};

/** What a user wrote, with $formulas$. HTML in it stays text. */
export function Markdown({ text }: { text: string }): ReactNode {
  return (
    text.trim() && (
      <div className="markdown">
        <ReactMarkdown remarkPlugins={[remarkMath]} components={PARTS}>
          {text}
        </ReactMarkdown>
      </div>
    )
  );
}

import katex from "katex";
import { LRUCache } from "lru-cache";
import { spansOf, type Text } from "@/lib/problem/text";
import type { Typeset } from "../_components/Rich";

// Formulas are rendered here, on the server, so that KaTeX never goes to the browser.

const rendered = new LRUCache<string, string>({
  maxSize: 8_000_000,
  sizeCalculation: (html) => html.length,
  memoMethod: (tex) => katex.renderToString(tex, { throwOnError: false, strict: false }),
});

export function typeset(text: Text): Typeset {
  return spansOf(text).map((span) =>
    typeof span === "object" && "tex" in span ? { html: rendered.memo(span.tex) } : span,
  );
}

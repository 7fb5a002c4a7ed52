import { numberText } from "../../problem/numbers";
import { plainFormula } from "../../problem/plain";
import { spansOf, type Span, type Text } from "../../problem/text";
import { escapeText } from "./escape";
import { rewriteFormula, type Size } from "./formula";
import { command } from "./source";

/** An exercise's own formula. One that the vocabulary lacks is still given, in plain characters. */
export function formulaLatex(formula: string, size: Size): string {
  return (
    rewriteFormula(formula, size) ?? command("plainformula", escapeText(plainFormula(formula)))
  );
}

/** With nothing between them, two dollars would open a display. */
export function inline(source: string): string {
  return source.trim() ? `$${source}$` : "";
}

function spanLatex(span: Span): string {
  if (typeof span === "string") return escapeText(span);
  return "em" in span
    ? command("emph", escapeText(span.em))
    : inline(formulaLatex(span.tex, "inline"));
}

export function proseLatex(text: Text): string {
  return spansOf(text).map(spanLatex).join("");
}

/** A given number, with all of its digits. */
export function datumLatex(value: number): string {
  return escapeText(numberText(value, true));
}

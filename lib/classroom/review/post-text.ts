import { z } from "zod";

export const MAX_POST = 2000;
const MAX_DEPTH = 20;

const DEFINITION = /\\([gex]?def|let|futurelet|(new|renew|provide)command)(?![a-zA-Z])/;
const NESTED_LINE = new RegExp(`^(?:[ \\t]*(?:>|[-+*][ \\t]|\\d+[.)][ \\t])){${MAX_DEPTH}}`, "m");

function braceDepth(text: string): number {
  let [depth, deepest] = [0, 0];
  for (const [sign] of text.matchAll(/\\.|[{}]/g)) {
    if (sign === "{") deepest = Math.max(deepest, ++depth);
    if (sign === "}") depth = Math.max(0, depth - 1);
  }
  return deepest;
}

/** A post is typeset for every reader, so a short one must not be able to grow or nest without end. */
export const postField = z
  .string("is missing")
  .trim()
  .min(1, "is missing")
  .max(MAX_POST)
  .refine((text) => !DEFINITION.test(text), "cannot define TeX commands")
  .refine(
    (text) => braceDepth(text) <= MAX_DEPTH && !NESTED_LINE.test(text),
    "is nested too deeply",
  );

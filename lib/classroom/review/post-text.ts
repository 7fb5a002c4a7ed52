import { z } from "zod";

export const MAX_POST = 2000;
const MAX_DEPTH = 10;
const MAX_EMPHASIS_SIGNS = 100;

const PROGRAMMING =
  /\\([gex]?def|let|futurelet|(new|renew|provide)command|b(egin)?group)(?![a-zA-Z])/;
/** Some of the others take a number of columns, and make that many however large it is. */
const UNUSUAL_ENVIRONMENT = /\\begin(?!\{([pbvBV]?matrix|array|cases|aligned|gathered)\})/;
const NESTED_LINE = new RegExp(`^(?:[ \\t]*(?:>|[-+*][ \\t]|\\d+[.)][ \\t])){${MAX_DEPTH}}`, "m");
/** An underscore within a word or before a brace is a subscript, and opens no emphasis. */
const EMPHASIS_SIGN = /\*|(?<![\p{L}\p{N}])_(?!\{)/gu;

function braceDepth(text: string): number {
  let [depth, deepest] = [0, 0];
  for (const [sign] of text.matchAll(/\\.|[{}]/g)) {
    if (sign === "{") deepest = Math.max(deepest, ++depth);
    if (sign === "}") depth = Math.max(0, depth - 1);
  }
  return deepest;
}

const isShallow = (text: string): boolean =>
  braceDepth(text) <= MAX_DEPTH &&
  !NESTED_LINE.test(text) &&
  (text.match(EMPHASIS_SIGN) ?? []).length <= MAX_EMPHASIS_SIGNS;

/** The server typesets a post for every reader, so a short one must not grow or nest without end. */
export const postField = z
  .string()
  .trim()
  .min(1, "is missing")
  .max(MAX_POST)
  .refine((text) => !PROGRAMMING.test(text), "cannot define TeX commands")
  .refine(
    (text) => !UNUSUAL_ENVIRONMENT.test(text),
    "can begin only a matrix, array, cases, aligned or gathered",
  )
  .refine(isShallow, "is nested too deeply");

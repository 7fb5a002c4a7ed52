import type { Mode } from "@/lib/grading/verdict";
import type { Level } from "@/lib/problem/exercise";

export const LEVEL_NAMES: Readonly<Record<Level, string>> = {
  intro: "Intro",
  standard: "Standard",
  exam: "Exam",
};

/** With a seed, the link to one problem. Without, each visit draws a new one. */
export function practiceLink(
  { exercise, level, seed }: { exercise: string; level?: Level; seed?: number },
  mode?: Mode,
): string {
  const query = new URLSearchParams();
  if (level) query.set("level", level);
  if (seed !== undefined) query.set("seed", String(seed));
  if (mode === "finals") query.set("mode", mode);
  return `/practice/${exercise}${query.size > 0 ? `?${query}` : ""}`;
}

import type { ReactNode } from "react";
import { generate } from "@/lib/grading/generate";
import type { Exercise } from "@/lib/problem/exercise";
import { Prose } from "../Prose";

/** A concept check's mistakes all have the same two titles, so each is named by its option. */
export function MistakeName({ exercise, code }: { exercise: Exercise; code: string }): ReactNode {
  const { title, sentence } = exercise.mistakes[code];
  if (exercise.kind !== "concept") return title;
  const option = generate(exercise, 1, "standard")
    .review()
    .flatMap((block) => (block.kind === "reasons" ? block.reasons : []))
    .find(({ reason }) => reason === sentence);
  if (!option) return title;
  return (
    <>
      {option.right ? "Left out" : "Chose"}: <Prose text={option.text} />
    </>
  );
}

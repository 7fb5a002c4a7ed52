import { distance } from "fastest-levenshtein";
import type { Exercise } from "@/lib/problem/exercise";
import { InputError } from "@/lib/problem/input";
import { listOf } from "@/lib/problem/text";
import confusionMatrix from "./classification/confusion-matrix";
import cosineTable from "./embeddings/cosine-table";
import ngramProbability from "./language-models/ngram-probability";
import sigmoidForward from "./neural-networks/sigmoid-forward";
import viterbi from "./sequence-models/viterbi";

/** The catalogue, in teaching order. */
export const EXERCISES: readonly Exercise[] = [
  confusionMatrix,
  cosineTable,
  ngramProbability,
  viterbi,
  sigmoidForward,
];

export function findExercise(id: string): Exercise | undefined {
  return EXERCISES.find((exercise) => exercise.id === id);
}

/** Like `findExercise`, but an unknown id is an InputError that names the nearest ones. */
export function requireExercise(id: string): Exercise {
  const exercise = findExercise(id);
  if (exercise) return exercise;
  const typed = id.slice(0, 60);
  const lowered = typed.toLowerCase();
  // Part of an id, such as "ngram", is nearer than its edit distance says.
  const gap = (known: string): number => (known.includes(lowered) ? 0 : distance(lowered, known));
  const nearest = EXERCISES.map((known) => known.id).sort((a, b) => gap(a) - gap(b));
  throw new InputError(
    `There is no exercise "${typed}". The nearest ids are ${listOf(nearest.slice(0, 3))}.`,
  );
}

import { requireExercise } from "@/exercises";
import { edited } from "@/lib/grading/given/edit";
import { readGiven } from "@/lib/grading/given/read";
import { writeGiven } from "@/lib/grading/given/texts";
import { shapeOf } from "@/lib/problem/shape";

/** The form's reading after some fields are typed over, in order. */
export function typing(id, given, changes) {
  const shape = shapeOf(requireExercise(id));
  const texts = changes.reduce(
    (before, [path, text]) => edited(shape, before, [path].flat(), text),
    writeGiven(shape, given),
  );
  return readGiven(shape, texts);
}

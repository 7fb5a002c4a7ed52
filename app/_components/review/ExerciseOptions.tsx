import type { ReactNode } from "react";
import { TOPIC_IDS, TOPICS, type Exercise } from "@/lib/problem/exercise";

/** The options of a select, under their topics. */
export function ExerciseOptions({
  among,
  valueFor = (id) => id,
}: {
  among: readonly Exercise[];
  valueFor?: (id: string) => string;
}): ReactNode {
  return TOPIC_IDS.filter((topic) => among.some((one) => one.topic === topic)).map((topic) => (
    <optgroup key={topic} label={TOPICS[topic]}>
      {among
        .filter((one) => one.topic === topic)
        .map(({ id, title }) => (
          <option key={id} value={valueFor(id)}>
            {title}
          </option>
        ))}
    </optgroup>
  ));
}

import type { ReactNode } from "react";
import { EXERCISES } from "@/exercises";
import { LEVELS, TOPICS, type Exercise } from "@/lib/problem/exercise";
import { LEVEL_NAMES, practiceLink } from "./links";

function ExerciseCard({ exercise: { id, title, summary } }: { exercise: Exercise }): ReactNode {
  return (
    <li className="card exercise-card">
      <a className="exercise-title" href={practiceLink({ exercise: id })}>
        {title}
      </a>
      <p>{summary}</p>
      <p className="level-links">
        {LEVELS.map((level) => (
          <a
            key={level}
            href={practiceLink({ exercise: id, level })}
            aria-label={`${LEVEL_NAMES[level]}: ${title}`}
          >
            {LEVEL_NAMES[level]}
          </a>
        ))}
      </p>
    </li>
  );
}

export function Catalogue(): ReactNode {
  return (
    <div id="exercises" className="catalogue">
      {Object.entries(TOPICS).map(([topic, title]) => (
        <section key={topic}>
          <h2>{title}</h2>
          <ul>
            {EXERCISES.filter((exercise) => exercise.topic === topic).map((exercise) => (
              <ExerciseCard key={exercise.id} exercise={exercise} />
            ))}
          </ul>
        </section>
      ))}
    </div>
  );
}

import type { ReactNode } from "react";
import { GUIDES } from "@/exercises";
import { LEVELS, TOPIC_IDS, TOPICS, type Exercise } from "@/lib/problem/exercise";
import { counted } from "@/lib/problem/text";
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
      {TOPIC_IDS.map((topic) => (
        <section key={topic}>
          <header>
            <h2>{TOPICS[topic]}</h2>
            <a href={`/topics/${topic}`} aria-label={`Revision sheet: ${TOPICS[topic]}`}>
              Revision sheet
            </a>
          </header>
          <div>
            <ul className="cards">
              {GUIDES[topic].exercises.map((exercise) => (
                <ExerciseCard key={exercise.id} exercise={exercise} />
              ))}
            </ul>
            <details>
              <summary>{counted(GUIDES[topic].checks.length, "concept check")}</summary>
              <ExerciseLinks exercises={GUIDES[topic].checks} />
            </details>
          </div>
        </section>
      ))}
    </div>
  );
}

export function ExerciseLinks({ exercises }: { exercises: readonly Exercise[] }): ReactNode {
  return (
    <ul className="link-list">
      {exercises.map(({ id, title }) => (
        <li key={id}>
          <a href={practiceLink({ exercise: id })}>{title}</a>
        </li>
      ))}
    </ul>
  );
}

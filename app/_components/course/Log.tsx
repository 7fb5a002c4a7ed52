import type { ReactNode } from "react";
import type { LogEntry } from "@/lib/classroom/courses/log";
import { Time } from "../Time";

export function Log({ entries, zone }: { entries: readonly LogEntry[]; zone: string }): ReactNode {
  if (entries.length === 0)
    return (
      <p className="card empty">
        Nothing yet. Each change to terms, scores or people is kept here.
      </p>
    );
  return (
    <ul className="card rows log">
      {entries.map(({ id, at, by, what, reason, student, set }) => (
        <li key={id}>
          <span>
            <span>
              {(set || student) && <strong>{[set, student].filter(Boolean).join(", ")}: </strong>}
              {by} {what}.{reason && ` “${reason}”`}
            </span>
            <span className="quiet">
              <Time at={at} zone={zone} />
            </span>
          </span>
        </li>
      ))}
    </ul>
  );
}

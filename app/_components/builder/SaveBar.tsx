"use client";

import { useRouter } from "next/navigation";
import { useEffect, useState, type ReactNode } from "react";
import type { Definition } from "@/lib/classroom/sets/definition";
import type { Saved } from "@/lib/classroom/sets/editing";
import { Alert } from "../Alert";
import { post, reasonFor } from "../post";

export interface Stored {
  readonly definition: Definition;
  readonly edition: number;
}

interface Props {
  readonly id: string;
  readonly saved: Stored;
  readonly definition: Definition;
  readonly isPublished: boolean;
  readonly summary: string;
  /** Why it cannot be saved as it is. */
  readonly objection?: string;
}

export function SaveBar({
  id,
  saved,
  definition,
  isPublished,
  summary,
  objection,
}: Props): ReactNode {
  const router = useRouter();
  const [stored, setStored] = useState(saved);
  const [isBusy, setIsBusy] = useState(false);
  const [outcome, setOutcome] = useState<{
    of: Definition;
    failure?: string;
    effects?: readonly string[];
  }>();
  const isChanged = JSON.stringify(definition) !== JSON.stringify(stored.definition);
  // What an edit would affect is no longer known once it is edited further.
  const { failure, effects } = outcome?.of === definition ? outcome : {};

  useEffect(() => {
    if (!isChanged) return undefined;
    const warn = (event: Event): void => event.preventDefault();
    addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, [isChanged]);

  async function save({ isConfirmed = false, publishes = false }): Promise<void> {
    if (isBusy) return;
    setIsBusy(true);
    setOutcome(undefined);
    try {
      if (objection) throw new Error(objection);
      const reply = await post<Saved>(`/api/sets/${id}/save`, {
        definition,
        edition: stored.edition,
        isConfirmed,
      });
      if ("effects" in reply) return setOutcome({ of: definition, ...reply });
      setStored({ definition, ...reply });
      if (publishes) await post(`/api/sets/${id}/publish`, { isPublished: true });
      router.refresh();
    } catch (error) {
      setOutcome({ of: definition, failure: reasonFor(error) });
    } finally {
      setIsBusy(false);
    }
  }

  return (
    <div className="save-bar">
      <Alert reason={failure} />
      {effects && (
        <div className="notice warning" role="alert">
          <strong>Not saved yet. This is what it would do.</strong>
          <ul>
            {effects.map((effect) => (
              <li key={effect}>{effect}</li>
            ))}
          </ul>
        </div>
      )}
      <div className="actions">
        <p className="summary">{summary}</p>
        <span className="quiet" role="status">
          {isChanged ? "Not saved" : isPublished ? "Saved and published" : "Saved as a draft"}
        </span>
        <button
          className={isPublished ? "button primary" : "button"}
          aria-busy={isBusy}
          onClick={() => void save({ isConfirmed: !!effects })}
        >
          {effects ? "Save anyway" : "Save"}
        </button>
        {!isPublished && (
          <button
            className="button primary"
            aria-busy={isBusy}
            onClick={() => void save({ isConfirmed: !!effects, publishes: true })}
          >
            Publish
          </button>
        )}
      </div>
    </div>
  );
}

import type { Metadata } from "next";
import type { ReactNode } from "react";
import { z } from "zod";
import { historyOf, type PastAttempt } from "@/lib/classroom/history";
import { currentSite } from "@/lib/platform/site";
import { percent } from "@/lib/problem/numbers";
import { counted } from "@/lib/problem/text";
import { LEVEL_NAMES } from "../_components/links";
import { LocalTime } from "../_components/LocalTime";
import { currentActor, queryOf } from "../_server/page";

export const metadata: Metadata = { title: "History" };

const querySchema = z.object({ page: z.coerce.number().int().min(1).max(1e6).default(1) });

function AttemptRow({ attempt }: { attempt: PastAttempt }): ReactNode {
  const { id, title, level, set, begunAt, checks, hintsTaken, isSolutionOpen } = attempt;
  return (
    <li className="card past-attempt">
      <div>
        <a className="exercise-title" href={`/attempts/${id}`}>
          {title}
        </a>
        <p className="quiet">
          {set ?? LEVEL_NAMES[level]} · <LocalTime instant={begunAt.toISOString()} />
          {hintsTaken > 0 && ` · ${counted(hintsTaken, "hint")}`}
          {isSolutionOpen && " · solution opened"}
        </p>
      </div>
      {checks.length === 0 ? (
        <p className="quiet">Not checked yet</p>
      ) : (
        <ol className="checks" aria-label="Checks">
          {checks.map(({ number, score }) => (
            <li key={number}>
              <a href={`/attempts/${id}?check=${number}`} data-full={score === 1 || undefined}>
                <small>Check {number}</small> {percent(score)}
              </a>
            </li>
          ))}
        </ol>
      )}
    </li>
  );
}

export default async function HistoryPage({
  searchParams,
}: PageProps<"/history">): Promise<ReactNode> {
  const { page } = queryOf(querySchema, await searchParams);
  const actor = await currentActor();
  const history = actor && (await historyOf(currentSite(), actor, page));
  return (
    <div className="narrow">
      <h1>History</h1>
      {history?.attempts.length ? (
        <>
          <p className="lede">
            Open a problem to carry on with it, or a check to see it as it was marked.
          </p>
          <ul className="stack">
            {history.attempts.map((attempt) => (
              <AttemptRow key={attempt.id} attempt={attempt} />
            ))}
          </ul>
          {actor?.isAnonymous && (
            <p className="quiet">
              You are a guest, so this history belongs to this browser.{" "}
              <a href="/sign-in">Make an account</a> to keep it.
            </p>
          )}
        </>
      ) : (
        <div className="card empty">
          <p>
            Nothing here yet. Each problem that you start is kept, with all that you typed and its
            marks.
          </p>
          <a className="button primary" href="/#exercises">
            Choose an exercise
          </a>
        </div>
      )}
      <nav className="actions" aria-label="Pages">
        {page > 1 && <a href={`/history?page=${page - 1}`}>Newer</a>}
        {history?.hasMore && <a href={`/history?page=${page + 1}`}>Older</a>}
      </nav>
    </div>
  );
}

"use client";

import { useState, type FormEvent, type ReactNode } from "react";
import { Alert } from "@/app/_components/Alert";
import { DataTable, type Row } from "@/app/_components/DataTable";
import { Check, Input, Select } from "@/app/_components/form/fields";
import { HeadwayBar } from "@/app/_components/form/HeadwayBar";
import { useIsLive } from "@/app/_components/form/use-is-live";
import { valuesOf } from "@/app/_components/form/values";
import { post, reasonFor } from "@/app/_components/post";
import type { Headway } from "@/lib/classroom/batches";
import type { RegradeBatch, ScoreChange } from "@/lib/classroom/grades/regrade";
import { counted } from "@/lib/problem/text";

interface Props {
  readonly setId: string;
  readonly courseId: string;
  readonly items: readonly {
    readonly id: string;
    readonly title: string;
    readonly ruling?: string;
  }[];
}

const RULINGS = Object.entries({
  "": "Counts as marked",
  dropped: "Drop it",
  full: "Give everyone full marks",
});

const shareOf = ({ points, outOf }: ScoreChange["to"]): number => (outOf > 0 ? points / outOf : 0);
const gainOf = ({ from, to }: ScoreChange): number =>
  Math.round(1000 * (shareOf(to) - shareOf(from))) / 10;

function rowOf(change: ScoreChange, setId: string): Row {
  const { memberId, name, from, to, isKept } = change;
  const gain = gainOf(change);
  return {
    id: memberId,
    cells: [
      { text: name, href: `/sets/${setId}/students/${memberId}` },
      ...[from, to].map(({ points, outOf }) => ({ text: `${points} of ${outOf}`, order: points })),
      {
        text: isKept ? "Kept from falling" : `${gain < 0 ? "−" : "+"}${Math.abs(gain)}%`,
        order: gain + 100,
        tone: gain < 0 ? "warning" : "good",
      },
    ],
  };
}

export function Regrade({ setId, courseId, items }: Props): ReactNode {
  const isLive = useIsLive();
  const [headway, setHeadway] = useState<Headway>();
  const [result, setResult] = useState<{ changes: ScoreChange[]; isPreview: boolean }>();
  const [failure, setFailure] = useState<string>();

  async function run(event: FormEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    const isPreview = !result?.isPreview;
    const asked = { ...(await valuesOf(event.currentTarget, null)), isPreview };
    const changes: ScoreChange[] = [];
    let batch: RegradeBatch = { done: 0, total: 1, changes: [] };
    setFailure(undefined);
    setResult(undefined);
    try {
      while (batch.done < batch.total) {
        setHeadway(batch);
        batch = await post(`/api/sets/${setId}/grades/regrade`, { ...asked, after: batch.after });
        changes.push(...batch.changes);
      }
      setResult({ changes: changes.sort((a, b) => gainOf(a) - gainOf(b)), isPreview });
    } catch (error) {
      setFailure(
        `${reasonFor(error)}${isPreview ? "" : " The regrade stopped part of the way. Run it again to finish."}`,
      );
    } finally {
      setHeadway(undefined);
    }
  }

  const count = (way: number): number =>
    result?.changes.filter((one) => Math.sign(gainOf(one)) === way).length ?? 0;
  return (
    <form onSubmit={(event) => void run(event)}>
      <fieldset
        className="bare"
        disabled={!isLive || !!headway}
        onChange={() => setResult(undefined)}
      >
        <div className="columns tall">
          {items.map(({ id, title, ruling }) => (
            <Select
              key={id}
              label={title}
              name={`rulings.${id}`}
              defaultValue={ruling}
              choices={RULINGS}
            />
          ))}
        </div>
        <Check label="Never lower a score" name="neverLowers" defaultChecked />
        <Input label="Reason, for the log" name="reason" maxLength={1000} />
        <button className="button primary">{result?.isPreview ? "Regrade now" : "Preview"}</button>
      </fieldset>
      <Alert reason={failure} />
      <div className="outcome" role="status">
        {headway && <HeadwayBar {...headway} />}
        {result && (
          <p className="notice">
            {result.isPreview ? "Preview: " : "Done: "}
            {counted(count(1), "score")} up, {count(-1)} down,{" "}
            {result.changes.filter(({ isKept }) => isKept).length} kept from falling.{" "}
            {!result.isPreview && <a href={`/courses/${courseId}/log`}>See the log</a>}
          </p>
        )}
      </div>
      {result && result.changes.length > 0 && (
        <div className="part">
          <DataTable
            label="Scores that change"
            columns={["Student", "Before", "After", "Change"]}
            rows={result.changes.map((one) => rowOf(one, setId))}
          />
        </div>
      )}
    </form>
  );
}

"use client";

import { useId, useMemo, useState, type KeyboardEvent, type ReactNode } from "react";
import { edited } from "@/lib/grading/given/edit";
import { readGiven } from "@/lib/grading/given/read";
import { writeGiven, type Path, type Texts } from "@/lib/grading/given/texts";
import type { Shape } from "@/lib/problem/shape";
import { GivenFields } from "./GivenFields";
import "../../_styles/given-form.css";

interface Props {
  /** This and `initial` are read once. Give the form a new `key` to start it again. */
  readonly shape: Shape;
  readonly initial: unknown;
  /** Called at each edit, with undefined while any field cannot be read. */
  readonly onChange: (given: unknown | undefined) => void;
}

/** A problem's `given`, to be typed or pasted. It can sit inside a form, and adds nothing to it. */
export function GivenForm({ shape, initial, onChange }: Props): ReactNode {
  const id = useId();
  const [texts, setTexts] = useState(() => writeGiven(shape, initial));
  const { remarks } = useMemo(() => readGiven(shape, texts), [shape, texts]);

  function edit(path: Path, typed: Texts): void {
    const next = edited(shape, texts, path, typed);
    setTexts(next);
    onChange(readGiven(shape, next).given);
  }

  return (
    <div className="given-form" onKeyDown={keepEnterFromSubmitting}>
      <GivenFields fields={shape.fields} texts={texts} path={[]} form={{ id, remarks, edit }} />
    </div>
  );
}

function keepEnterFromSubmitting(event: KeyboardEvent): void {
  if (event.key === "Enter" && event.target instanceof HTMLInputElement) event.preventDefault();
}

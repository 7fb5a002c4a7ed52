import type { Field, Grid, Shape } from "../../problem/shape";
import { Unreadable } from "../read/unreadable";
import type { Parted } from "./ends";
import { aligned, namesOffered } from "./labels";
import { nameLists, readGrid } from "./read";
import { writeTable, type Table } from "./table";
import type { GroupTexts, Path, Texts } from "./texts";
import { writeWords } from "./words";

/** The form after one field is changed. A table may bring what belongs in other fields. */
export function edited(shape: Shape, before: GroupTexts, path: Path, typed: Texts): GroupTexts {
  const after = replaced(before, path, typed) as GroupTexts;
  const field = fieldAt(shape, path);
  if (field?.kind !== "vector" && field?.kind !== "table") return after;
  const [old, now] = [before, after].map((texts) =>
    tableIn(field, textsAt(texts, path) as string, shape),
  );
  if (!now) return after;
  // Mending a number must not undo a field that was changed since the paste.
  const isRelabelled = !old || labelsOf(old.table) !== labelsOf(now.table);
  const named = isRelabelled ? withNames(shape, after, field, now.table) : after;
  return JSON.stringify(old?.ends) === JSON.stringify(now.ends)
    ? named
    : withEnds(shape, named, now);
}

function withEnds(shape: Shape, texts: GroupTexts, { ends }: Parted): GroupTexts {
  const lists = nameLists(shape, texts);
  const filled = ends.map(([field, line]) => [
    field.key,
    writeTable(aligned(line, field, lists).numbers),
  ]);
  return { ...texts, ...Object.fromEntries(filled) };
}

function withNames(shape: Shape, texts: GroupTexts, grid: Grid, table: Table): GroupTexts {
  const offered = namesOffered(table, grid, nameLists(shape, texts));
  const filled = shape.fields.flatMap((list) => {
    const names = offered.get(list.key);
    if (!names || list.kind !== "words") return [];
    const fits = list.spaced || names.every((name) => !/\s/.test(name));
    return fits ? [[list.key, writeWords(names, list.spaced)] as const] : [];
  });
  return { ...texts, ...Object.fromEntries(filled) };
}

const labelsOf = ({ rows, columns }: Table): string => JSON.stringify([rows, columns]);

function tableIn(grid: Grid, text: string, shape: Shape): Parted | undefined {
  try {
    return readGrid(grid, text, shape);
  } catch (error) {
    if (error instanceof Unreadable) return undefined;
    throw error;
  }
}

function fieldAt(outer: Shape | Field | undefined, [step, ...rest]: Path): Field | undefined {
  if (!outer) return undefined;
  const members = "fields" in outer ? outer.fields : [];
  const field = "item" in outer ? outer.item : members.find(({ key }) => key === step);
  return rest.length === 0 ? field : fieldAt(field, rest);
}

function textsAt(texts: Texts, path: Path): Texts {
  return path.reduce<Texts>((outer, step) => (outer as GroupTexts)[step], texts);
}

function replaced(texts: Texts, path: Path, typed: Texts): Texts {
  if (path.length === 0) return typed;
  const [step, ...rest] = path;
  const inner = replaced(textsAt(texts, [step]), rest, typed);
  return Array.isArray(texts)
    ? texts.with(Number(step), inner)
    : { ...(texts as GroupTexts), [step]: inner };
}

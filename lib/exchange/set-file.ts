import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { isNode, isScalar, LineCounter, parseDocument, stringify, type Document } from "yaml";
import { DefinitionError } from "../classroom/sets/checking";
import { KINDS, type Definition, type Item } from "../classroom/sets/definition";
import { ITEM_DEFAULTS, PRESETS } from "../classroom/sets/presets";
import { InputError } from "../problem/input";

// A set as YAML. docs/set-files.md describes the format.

const FORMAT = 1;
export const MAX_SET_FILE_BYTES = 500_000;
const MAX_ALIASES = 100;

function itemEntry({ id, exercises, roll, byHand, ...rest }: Item): unknown {
  return {
    id,
    ...(exercises.length === 1 ? { exercise: exercises[0] } : { pool: exercises }),
    ...(roll > 0 && { roll }),
    ...(byHand && { byHand }),
    ...rest,
  };
}

/** `written` has the course's wall-clock times. */
export function setFileOf(written: Definition): string {
  const file = { format: FORMAT, ...written, items: written.items.map(itemEntry) };
  return stringify(file, { aliasDuplicateObjects: false, lineWidth: 0 });
}

type Fields = Readonly<Record<string, unknown>>;

const isFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** A title such as 2026, or a room code such as 0421, is text however YAML reads it. */
function asTyped(document: Document, field: string): Fields {
  const node = document.get(field, true);
  return isScalar(node) && typeof node.value === "number" ? { [field]: node.source } : {};
}

function filledItem(entry: unknown, i: number): unknown {
  if (typeof entry === "string") return filledItem({ exercise: entry }, i);
  if (!isFields(entry)) throw new DefinitionError(["items", i], "must name an exercise or a pool");
  const { exercise, pool, id = `item-${i + 1}`, ...rest } = entry;
  if ((exercise === undefined) === (pool === undefined))
    throw new DefinitionError(["items", i], "must have either an exercise or a pool");
  return { ...ITEM_DEFAULTS, id: String(id), ...rest, exercises: pool ?? [exercise] };
}

/** Whatever a file leaves out is as its kind's preset has it. */
function filled(document: Document): unknown {
  const file: unknown = document.toJS({ maxAliasCount: MAX_ALIASES });
  if (!isFields(file)) throw new DefinitionError([], "a set file has a title, a kind and items");
  const { format = FORMAT, items, hints, ...fields } = file;
  if (format !== FORMAT)
    throw new DefinitionError(
      ["format"],
      `this Backpointer reads format ${FORMAT}. Upgrade to open it`,
    );
  const kind = KINDS.find((known) => known === fields.kind);
  if (!kind) throw new DefinitionError(["kind"], `must be ${KINDS.join(", ")}`);
  return {
    ...PRESETS[kind],
    ...fields,
    instructions: fields.instructions ?? "",
    ...asTyped(document, "title"),
    ...asTyped(document, "roomCode"),
    hints: hints === undefined || isFields(hints) ? { ...PRESETS[kind].hints, ...hints } : hints,
    items: Array.isArray(items) ? items.map(filledItem) : items,
  };
}

/** The place in the file of a field, or of the nearest thing round it that the file has. */
function offsetOf(document: Document, path: readonly PropertyKey[]): number {
  const names = path.includes("exercises") ? ["pool", "exercise"] : [""];
  for (let length = path.length; length > 0; length--) {
    for (const name of names) {
      const node = document.getIn(
        path.slice(0, length).map((key) => (key === "exercises" ? name : key)),
        true,
      );
      if (isNode(node) && node.range) return node.range[0];
    }
  }
  return 0;
}

export function setFileText(bytes: Uint8Array): string {
  const text = legacyHookDecode(bytes);
  if (/[\ufffd\0]/.test(text))
    throw new InputError("This file is not Unicode text. Save it as UTF-8.");
  return text;
}

/** Hands a file's set to `use`. Any fault, in reading it or in using it, names its line. */
export async function withSetFile<T>(
  text: string,
  use: (written: unknown) => Promise<T>,
): Promise<T> {
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, prettyErrors: false, merge: true });
  const faultAt = (offset: number, message: string): InputError =>
    new InputError(`Line ${lineCounter.linePos(offset).line}: ${message}`);
  const [error] = document.errors;
  if (error) throw faultAt(error.pos[0], error.message);
  let written;
  try {
    written = filled(document);
    return await use(written);
  } catch (fault) {
    if (fault instanceof DefinitionError)
      throw faultAt(offsetOf(document, fault.path), fault.message);
    // The library's own word for an alias that is unknown, or repeated past the limit.
    throw fault instanceof ReferenceError && !written ? new InputError(fault.message) : fault;
  }
}

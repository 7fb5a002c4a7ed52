import { plus, square, sum, times } from "../problem/arithmetic";
import type { Sheet } from "../problem/sheet";
import { datum, type Term } from "../problem/term";

export interface ModelSizes {
  readonly vocabulary: number;
  readonly dimension: number;
  readonly hidden: number;
  readonly context: number;
}

export function parameterCount(
  sizes: ModelSizes,
  sheet: Sheet<
    "skipgram" | "embedding" | "output" | "feedforwardHidden" | "feedforward" | "rnnCell" | "rnn",
    "no-bias" | "one-vector-per-word"
  >,
): void {
  const V = datum(sizes.vocabulary, () => "V");
  const d = datum(sizes.dimension, () => "d");
  const h = datum(sizes.hidden, () => "h");
  const m = datum(sizes.context, () => "m");
  const withBias = (...matrices: Term[]): Term =>
    sum(sheet.makes("no-bias") ? matrices : [...matrices, h]);

  sheet.count("skipgram", sheet.makes("one-vector-per-word") ? times(d, V) : times(2, d, V));
  const embedding = sheet.count("embedding", times(d, V));
  const output = sheet.count("output", times(h, V));
  const hidden = sheet.count("feedforwardHidden", withBias(times(h, m, d)));
  sheet.count("feedforward", plus(embedding, hidden, output));
  const cell = sheet.count("rnnCell", withBias(square(h), times(h, d)));
  sheet.count("rnn", plus(embedding, cell, output));
}

import type { Sheet } from "../problem/sheet";
import { datum, type Term } from "../problem/term";
import { named, tex } from "../problem/text";

type Matrix = readonly (readonly number[])[];

export interface Hmm {
  readonly tags: readonly string[];
  readonly words: readonly string[];
  readonly initial: readonly number[];
  readonly transition: Matrix;
  readonly emission: Matrix;
  readonly sentence: readonly string[];
  /** Each tag's probability of ending the sentence, in courses that have one. */
  readonly final?: readonly number[];
}

/** A sequence model as decoders see it: the factors that each move through the trellis collects. */
export interface Lattice {
  readonly tags: readonly string[];
  readonly length: number;
  start(tag: number): Term[];
  move(position: number, from: number, to: number): Term[];
  stop(tag: number): Term[];
}

export type HmmMistake = "transposed" | "no-emission" | "no-initial";

export function conditional(outcome: string, condition: string): string {
  return tex`P(${named(outcome)} \mid ${named(condition)})`;
}

export function hmmLattice(hmm: Hmm, sheet: Sheet<never, HmmMistake>): Lattice {
  const { tags, words, sentence, final } = hmm;
  const columns = sentence.map((word) => words.indexOf(word));
  const initial = (s: number): Term => datum(hmm.initial[s], () => tex`P(${named(tags[s])})`);
  const transition = (from: number, to: number): Term =>
    datum(hmm.transition[from][to], () => conditional(tags[to], tags[from]));
  const emission = (i: number, s: number): Term =>
    datum(hmm.emission[s][columns[i]], () => conditional(sentence[i], tags[s]));

  return {
    tags,
    length: sentence.length,
    start: (s) => (sheet.makes("no-initial") ? [emission(0, s)] : [initial(s), emission(0, s)]),
    move(i, from, to) {
      const step = sheet.makes("transposed") ? transition(to, from) : transition(from, to);
      return sheet.makes("no-emission") ? [step] : [step, emission(i, to)];
    },
    stop: (s) => (final ? [datum(final[s], () => conditional("stop", tags[s]))] : []),
  };
}

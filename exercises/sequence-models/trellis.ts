import type { MistakeNote } from "@/lib/problem/exercise";
import type { Run } from "@/lib/problem/sheet";
import { fields, figure, table, type Block, type Cell } from "@/lib/problem/statement";
import { named, prose, tex } from "@/lib/problem/text";
import type { ViterbiMistake } from "@/lib/solvers/viterbi";

// The grid and the figure of a Viterbi exercise, whatever model fills them.

interface Tagging {
  readonly tags: readonly string[];
  readonly sentence: readonly string[];
}

export function cellName({ tags, sentence }: Tagging, [i, s]: readonly number[]): string {
  return `${tags[s]} at word ${i + 1}, ${sentence[i]}`;
}

/** Such as score₂(NOUN). Words are numbered from 1 for people. */
export function cellSymbol(table: string, i: number, tag: string): string {
  return tex`\mathrm{${table}}_{${i + 1}}(${named(tag)})`;
}

export function trellisBoxes({ tags, sentence }: Tagging): Block[] {
  const cell = (i: number, s: number): Cell => {
    const score = { step: `score[${i}][${s}]`, label: "score" };
    return { slots: i === 0 ? [score] : [score, { step: `back[${i}][${s}]`, label: "from" }] };
  };
  return [
    table({
      caption: "The trellis: each cell’s best score, and the tag that it comes from",
      columns: sentence.map((word) => prose`*${word}*`),
      rows: tags,
      cells: tags.map((_, s) => sentence.map((_, i) => cell(i, s))),
    }),
    fields("The best tagging", { path: "Tags, in order", best: "Its score" }),
  ];
}

export function trellisFigure({ tags, sentence }: Tagging, key: Run): Block {
  const cells = sentence.map((_, i) =>
    tags.map((_, s) => ({
      score: key.number(`score[${i}][${s}]`),
      from: i === 0 ? undefined : tags.indexOf(key.label(`back[${i}][${s}]`)),
    })),
  );
  const path = key.path("path").map((tag) => tags.indexOf(tag));
  return figure(
    { kind: "trellis", words: sentence, tags, cells, path },
    "Each arrow is a backpointer. The heavy ones lead back along the best path.",
  );
}

export const VITERBI_MISTAKES: Record<ViterbiMistake, MistakeNote> = {
  "sum-for-max": {
    title: "Sum in place of max",
    sentence:
      "You added the routes into a cell, as the forward algorithm does, but Viterbi keeps only the best of them.",
  },
  greedy: {
    title: "Greedy choice",
    sentence:
      "You went on from the highest cell of the column before, whatever the tag. Multiply by each transition first, and then compare.",
  },
};

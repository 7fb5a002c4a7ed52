import { z } from "zod";
import type { MistakeNote } from "@/lib/problem/exercise";
import { total } from "@/lib/problem/lists";
import type { Random } from "@/lib/problem/random";
import {
  among,
  distinctList,
  distribution,
  list,
  shaped,
  token,
  type Fault,
} from "@/lib/problem/schema";
import { table, type Block } from "@/lib/problem/statement";
import { prose } from "@/lib/problem/text";
import type { Hmm, HmmMistake } from "@/lib/solvers/hmm";
import { drawSentence, tagSet, type TaggedWord } from "./tagged-sentences";

// What the exercises on hidden Markov models share.

export const MAX_TAGS = 8;
const MAX_WORDS = 30;

export const hmmFields = z.object({
  tags: distinctList(token, 2, MAX_TAGS),
  words: distinctList(token, 1, MAX_WORDS),
  initial: distribution(MAX_TAGS),
  transition: list(distribution(MAX_TAGS), 1, MAX_TAGS),
  emission: list(distribution(MAX_WORDS), 1, MAX_TAGS),
  sentence: list(token, 1, 12),
});

export function* hmmFaults(hmm: Hmm): Iterable<Fault> {
  const tags = [hmm.tags.length, "tag"] as const;
  yield* shaped("initial", hmm.initial, tags);
  yield* shaped("transition", hmm.transition, tags, tags);
  yield* shaped("emission", hmm.emission, tags, [hmm.words.length, "word"]);
  if (hmm.final) yield* shaped("final", hmm.final, tags);
  yield* among("sentence", hmm.sentence, "words", hmm.words);
}

/** How readily NOUN, VERB and ADJ follow each of those in turn. */
const FOLLOWERS = [
  [2, 5, 1],
  [6, 1, 4],
  [6, 1, 1],
];

/** A word is likeliest under its tag in the sentence, unless it is there to mislead. */
function drawEmission(
  random: Random,
  { tags }: TaggedWord,
  tag: string,
  misleads: boolean,
): number {
  if (!tags.includes(tag)) return random.pick([0.01, 0.02, 0.05]);
  const isUsual = (tag === tags[0]) !== misleads;
  return isUsual ? random.decimal(0.2, 0.5) : random.decimal(0.1, 0.2);
}

/** A model that leans the way English does, and the tags that its sentence really has. */
export function drawHmm(
  random: Random,
  tagCount: 2 | 3,
  length: 2 | 3 | 4,
): { hmm: z.infer<typeof hmmFields>; gold: string[] } {
  const tags = tagSet(tagCount);
  const tagged = drawSentence(random, tags, length);
  const sentence = tagged.map(({ word }) => word);
  const gardenPath = random.int(0, length - 2);
  const emissionRow = (tag: string): number[] => {
    const row = tagged.map((word, i) => drawEmission(random, word, tag, i === gardenPath));
    return total(row) < 0.999 ? row : emissionRow(tag);
  };
  const hmm = {
    tags,
    words: sentence,
    initial: random.distribution(tags.map(() => 1)),
    transition: tags.map((_, from) => random.distribution(FOLLOWERS[from].slice(0, tagCount))),
    emission: tags.map(emissionRow),
    sentence,
  };
  return { hmm, gold: tagged.map((word) => word.tags[0]) };
}

export const TRANSITION = "transition";
export const EMISSION = "emission";

export function hmmTables({ tags, words, initial, transition, emission, final }: Hmm): Block[] {
  const isExcerpt = emission.some((row) => total(row) < 0.99);
  return [
    table({
      id: TRANSITION,
      caption: prose`Transitions, $P(\text{column} \mid \text{row})$`,
      corner: "from ╲ to",
      columns: final ? [...tags, "stop"] : tags,
      rows: ["start", ...tags],
      cells: final
        ? [[...initial, ""], ...transition.map((row, s) => [...row, final[s]])]
        : [initial, ...transition],
    }),
    table({
      id: EMISSION,
      caption: prose`Emissions, $P(\text{word} \mid \text{tag})$${isExcerpt ? ", for these words only" : ""}`,
      columns: words.map((word) => prose`*${word}*`),
      rows: tags,
      cells: emission,
    }),
  ];
}

export const HMM_MISTAKES: Record<HmmMistake, MistakeNote> = {
  transposed: {
    title: "Transitions read the other way",
    sentence:
      "You read the transition table the other way: its row is the tag that you come from, and its column the tag that you go to.",
  },
  "no-emission": {
    title: "Emission left out",
    sentence:
      "You left out the emission probability after the first word, but every word has to be emitted by its tag.",
  },
  "no-initial": {
    title: "Initial probability left out",
    sentence:
      "You left out the initial probability: the first tag has to be chosen before it can emit a word.",
  },
};

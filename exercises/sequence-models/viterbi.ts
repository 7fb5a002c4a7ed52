import type { z } from "zod";
import { defineExercise, type Level } from "@/lib/problem/exercise";
import { sameItems } from "@/lib/problem/lists";
import { numberTex } from "@/lib/problem/numbers";
import type { Random } from "@/lib/problem/random";
import { list, probability, withRules } from "@/lib/problem/schema";
import { replay, type Run } from "@/lib/problem/sheet";
import { paragraph } from "@/lib/problem/statement";
import { named, prose, tex } from "@/lib/problem/text";
import { conditional } from "@/lib/solvers/hmm";
import { hmmViterbi } from "@/lib/solvers/viterbi";
import {
  drawHmm,
  EMISSION,
  HMM_MISTAKES,
  hmmFaults,
  hmmFields,
  hmmTables,
  MAX_TAGS,
  TRANSITION,
} from "./hmm";
import { cellName, cellSymbol, trellisBoxes, trellisFigure, VITERBI_MISTAKES } from "./trellis";

const schema = withRules(
  hmmFields.extend({ final: list(probability, 1, MAX_TAGS).optional() }),
  hmmFaults,
);
type Given = z.infer<typeof schema>;

const SIZES = {
  intro: { tags: 3, words: 2 },
  standard: { tags: 3, words: 3 },
  exam: { tags: 3, words: 4 },
} as const;

function decode(given: Given, mistake?: "greedy"): Run {
  return replay({ solve: (sheet) => hmmViterbi(given, sheet) }, { mistake });
}

function draw(random: Random, level: Level): Given | undefined {
  const { hmm, gold } = drawHmm(random, SIZES[level].tags, SIZES[level].words);
  const key = decode(hmm);
  if (!sameItems(key.path("path"), gold)) return undefined;
  // If greed showed in one backpointer only, a chance slip there could not be told from it.
  const greedy = decode(hmm, "greedy");
  const misled = key.steps.filter(
    ({ id, box }) => box.kind === "label" && key.label(id) !== greedy.label(id),
  );
  return misled.length > 1 ? hmm : undefined;
}

/** The score of a route into a cell from the tag r before it. */
function routeInto({ tags, sentence }: Given, [i, s]: number[]): string {
  return tex`\mathrm{score}_{${i}}(r) \cdot P(${named(tags[s])} \mid r) \cdot ${conditional(sentence[i], tags[s])}`;
}

function ending({ sentence, final }: Given): string {
  return (
    tex`\mathrm{score}_{${sentence.length}}(s)` + (final ? tex` \cdot P(\text{stop} \mid s)` : "")
  );
}

export default defineExercise({
  id: "viterbi",
  title: "Viterbi decoding",
  topic: "sequence-models",
  summary: "Fill in a trellis, and follow its backpointers to a sentence’s best tags.",
  schema,
  solve: hmmViterbi,
  draw,
  finals: ["best", "path"],

  statement: (given) => ({
    question: prose`Use the Viterbi algorithm to find the most probable tags for
      *${given.sentence.join(" ")}* under this hidden Markov model, and their score, the joint
      probability $P(S, O)$ of tags and words.
      ${given.final ? "End by multiplying by the last tag’s stop probability." : "There is no stop probability."}`,
    given: hmmTables(given),
    work: trellisBoxes(given),
  }),

  steps: {
    score: (given, [i, s]) => ({
      name: `score of ${cellName(given, [i, s])}`,
      symbol: cellSymbol("score", i, given.tags[s]),
      formula: i === 0 ? undefined : tex`\max_r ${routeInto(given, [i, s])}`,
      why:
        i === 0
          ? "Nothing comes before the first word. Its score is the chance of starting with the tag, times the chance that the tag emits the word."
          : "A cell keeps only its best route. Whatever comes later depends on this tag alone, so a worse route into it can never catch up.",
      needs: [TRANSITION, EMISSION],
      part: `Word ${i + 1}: ${given.sentence[i]}`,
    }),
    back: (given, [i, s]) => ({
      name: `backpointer of ${cellName(given, [i, s])}`,
      symbol: cellSymbol("back", i, given.tags[s]),
      formula: tex`\arg\max_r ${routeInto(given, [i, s])}`,
      why: prose`There is a route into the cell from each tag $r$ before it: that tag’s score, times
        the transition, times the emission. The backpointer remembers which route is best.`,
      needs: [TRANSITION, EMISSION],
      part: `Word ${i + 1}: ${given.sentence[i]}`,
    }),
    path: (given) => ({
      name: "best sequence of tags",
      symbol: tex`S^{\ast}`,
      formula: tex`\text{trace back from } \arg\max_s ${ending(given)}`,
      why: "Find the tag that ends best, and follow the backpointers from it to the first word. Then write the tags in the sentence’s order.",
      needs: given.final && [TRANSITION],
      part: "Trace back",
    }),
    best: (given) => ({
      name: "score of the best sequence",
      symbol: tex`P(S^{\ast}, O)`,
      formula: tex`\max_s ${ending(given)}`,
      why: "The cell where the best path ends already holds the product of all the transitions and emissions along it.",
      needs: given.final && [TRANSITION],
    }),
  },

  mistakes: { ...VITERBI_MISTAKES, ...HMM_MISTAKES },

  review(given, key) {
    const greedy = decode(given, "greedy");
    return [
      trellisFigure(given, key),
      paragraph(
        greedy.number("best") < key.number("best")
          ? prose`Going on from only the highest cell at each word would have given
              ${greedy.path("path").join(" ")}, with the lower score
              $${numberTex(greedy.number("best"))}$. A tag that is behind at one word can still win
              through the transition after it, which is why Viterbi keeps a route into every tag.`
          : prose`Going on from only the highest cell at each word happens to do as well here. That
              is luck: a tag that is behind at one word can still win through the transition after
              it, which is why Viterbi keeps a route into every tag.`,
      ),
    ];
  },
});

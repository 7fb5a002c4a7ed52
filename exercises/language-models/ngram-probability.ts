import { z } from "zod";
import { defineExercise, type Level } from "@/lib/problem/exercise";
import { sameItems } from "@/lib/problem/lists";
import type { Random } from "@/lib/problem/random";
import { withRules, type Fault } from "@/lib/problem/schema";
import { box, fields, figure, paragraph, table } from "@/lib/problem/statement";
import { placesOf } from "@/lib/problem/term";
import { counted, named, prose, tex, type Text } from "@/lib/problem/text";
import {
  BOS,
  countsOf,
  countSymbol,
  EOS,
  ngramProbability,
  ngramsOf,
  wordAt,
  type Ngram,
} from "@/lib/solvers/ngram";
import { corpusSchema, drawCorpus, sentenceSchema, sentenceSource } from "./corpus";

const schema = withRules(
  z.object({
    corpus: corpusSchema,
    sentence: sentenceSchema,
    n: z.number().int().min(1).max(5).default(3),
  }),
  function* ({ corpus, sentence, n }): Iterable<Fault> {
    for (const ngram of ngramsOf(sentence, n)) {
      if (countsOf(corpus, ngram)[1].value > 0) continue;
      const context = ngram.context.join(" ");
      yield [
        "sentence",
        `the corpus never holds the context "${context}", so what follows it has no probability`,
      ];
    }
  },
);
type Given = z.infer<typeof schema>;

const SIZES = {
  intro: { words: 3, sentences: 5 },
  standard: { words: 4, sentences: 7 },
  exam: { words: 5, sentences: 9 },
} as const;

function draw(random: Random, level: Level): Given | undefined {
  const source = sentenceSource(random, SIZES[level].words);
  const corpus = drawCorpus(source, SIZES[level].sentences);
  const sentence = source(false);
  const counts = ngramsOf(sentence, 3).map((ngram) => countsOf(corpus, ngram));
  const certain = counts.filter(([count, contextCount]) => count.value === contextCount.value);
  if (counts.some(([count]) => count.value === 0) || certain.length > 1) return undefined;
  // Past the first level the sentence is new, to show a model piecing one together.
  if (level !== "intro" && corpus.some((seen) => sameItems(seen, sentence))) return undefined;
  return { corpus, sentence, n: 3 };
}

const CORPUS = "corpus";
const orderName = (n: number): string => ["unigram", "bigram", "trigram"][n - 1] ?? `${n}-gram`;
const ngramAt = ({ sentence, n }: Given, i: number): Ngram => ngramsOf(sentence, n)[i];
const quoted = (tokens: readonly string[]): string => `“${tokens.join(" ")}”`;

function factorName({ context, word }: Ngram): string {
  return context.length > 0 ? `${quoted([word])} after ${quoted(context)}` : quoted([word]);
}

function factorHeading({ context, word }: Ngram): Text {
  return context.length > 0 ? prose`${context.join(" ")} *${word}*` : prose`*${word}*`;
}

export default defineExercise({
  id: "ngram-probability",
  title: "Trigram probability of a sentence",
  topic: "language-models",
  summary: "Count n-grams in a small corpus, and chain them into a sentence’s probability.",
  schema,
  solve: ngramProbability,
  draw,
  finals: ["probability"],

  statement: ({ corpus, sentence, n }) => ({
    question: prose`Estimate a ${orderName(n)} model from this corpus by maximum likelihood, with no
      smoothing, and find the probability of the sentence *${sentence.join(" ")}*. Pad every
      sentence with ${n > 1 ? `${n - 1} ${BOS} before it and ` : ""}one ${EOS} after it.`,
    given: [{ kind: "sentences", id: CORPUS, caption: "Corpus", sentences: corpus }],
    work: [
      table({
        caption: `One factor for each word, and one for ${EOS}`,
        corner: orderName(n),
        columns: ["Count", "Context count", "Probability"],
        rows: ngramsOf(sentence, n).map(factorHeading),
        cells: ngramsOf(sentence, n).map((_, i) =>
          ["count", "contextCount", "prob"].map((step) => box(`${step}[${i}]`)),
        ),
      }),
      fields("The whole sentence", { probability: "Probability" }),
    ],
  }),

  steps: {
    count(given, [i]) {
      const { context, word } = ngramAt(given, i);
      return {
        name: `count of ${quoted([...context, word])}`,
        symbol: countSymbol([...context, word]),
        why: `Count the places in the padded corpus where this ${orderName(given.n)} occurs, whole and in order.`,
        needs: [CORPUS],
        part: `Factor ${i + 1}: ${factorName({ context, word })}`,
      };
    },
    contextCount(given, [i]) {
      const { context, word } = ngramAt(given, i);
      return {
        name:
          given.n > 1
            ? `count of the context ${quoted(context)}`
            : `count of all tokens, for ${quoted([word])}`,
        symbol: countSymbol(context),
        why:
          given.n === 1
            ? `With no context, count every token of the corpus, and each ${EOS} with them.`
            : i === 0
              ? "Every sentence starts with this padding, so it occurs once for each sentence."
              : `Count the places where the context, the ${counted(given.n - 1, "token")} before the word, occurs with anything after it. That can be ${EOS}.`,
        needs: [CORPUS],
      };
    },
    prob(given, [i]) {
      const { context, word } = ngramAt(given, i);
      const condition = context.length > 0 ? tex` \mid ${named(...context)}` : "";
      return {
        name: `probability of ${factorName({ context, word })}`,
        symbol: `P(${named(word)}${condition})`,
        why: "The maximum-likelihood estimate is a share: of the times that the context occurs, how often does this word come next?",
      };
    },
    probability: ({ n }) => ({
      name: "probability of the sentence",
      symbol: tex`P(\text{sentence})`,
      formula: n === 1 ? tex`\prod_i P(w_i)` : tex`\prod_i P(w_i \mid ${contextTex(n)})`,
      why: `By the chain rule, multiply every factor. The one for ${EOS} belongs too: it is the chance that the sentence stops here.`,
      part: "Put the factors together",
    }),
  },

  mistakes: {
    "no-eos": {
      title: "End of sentence left out",
      sentence: `You left out the factor for ${EOS}, but a sentence’s probability includes the chance that it stops there.`,
    },
    "shorter-context": {
      title: "Context one word short",
      sentence:
        "You looked back one word too few: an n-gram’s context is all n − 1 tokens before the word.",
    },
    added: {
      title: "Factors added",
      sentence:
        "You added the probabilities, but the words must all occur together, so they multiply.",
    },
  },

  review({ corpus, sentence, n }, key) {
    const rows = ngramsOf(sentence, n).map(({ context, word }, i) => ({
      context,
      word,
      found: placesOf(key.term(`contextCount[${i}]`)).map((place) => ({
        sentence: place[0],
        next: wordAt(corpus, place),
      })),
    }));
    const isSeen = corpus.some((seen) => sameItems(seen, sentence));
    return [
      figure(
        { kind: "continuations", rows },
        "What comes after each context in the corpus, with the number of its sentence. Each factor is the share that is highlighted.",
      ),
      paragraph(
        !isSeen && key.number("probability") > 0
          ? `This sentence is nowhere in the corpus, yet it gets a probability, because each of its ${orderName(n)}s occurs in some sentence. One unseen ${orderName(n)} would have made the whole product 0, which is what smoothing is for.`
          : `The model never looks up the sentence as a whole, only its ${orderName(n)}s. A single unseen one makes the whole product 0, which is what smoothing is for.`,
      ),
    ];
  },
});

function contextTex(n: number): string {
  return ["w_{i-1}", "w_{i-2}\\, w_{i-1}"][n - 2] ?? tex`w_{i-${n - 1}} \dots w_{i-1}`;
}

import { prose, tex } from "@/lib/problem/text";
import type { TopicGuide } from "@/lib/problem/topic";
import addLambda from "./add-lambda";
import checks from "./checks";
import ngramProbability from "./ngram-probability";
import perplexity from "./perplexity";

const guide: TopicGuide = {
  exercises: [ngramProbability, addLambda, perplexity],
  checks,
  introduction:
    "A language model gives a sentence a probability by predicting each token from those before it. An n-gram model makes those predictions from counts, smoothing keeps them above 0, and perplexity measures how good they are.",
  formulas: [
    {
      name: "Chain rule and Markov assumption",
      lines: [
        tex`P(w_1 \dots w_M) = \prod_{i=1}^{M} P(w_i \mid h_i)`,
        tex`P(w_i \mid h_i) \approx P(w_i \mid w_{i-2} \, w_{i-1})`,
      ],
      note: prose`The history $h_i$ is everything before $w_i$. The first line is exact, and the
        second is what a trigram model assumes. Pad with $n - 1$ <BOS> and one <EOS>, also written
        <s> and </s>. The end symbol is one of the $M$ tokens, and the start symbols are not.`,
      practise: [ngramProbability],
    },
    {
      name: "Maximum-likelihood estimate",
      lines: [tex`P(w \mid h) = \frac{C(h \, w)}{C(h)}`, tex`P(w) = \frac{C(w)}{N}`],
      note: prose`Here $h$ is the $n - 1$ tokens of context, and $C$ counts in the padded corpus. A
        unigram has no context, and is divided by the number of tokens, $N$.`,
      practise: [ngramProbability],
    },
    {
      name: "Add-λ smoothing",
      lines: [
        tex`P(w \mid h) = \frac{C(h \, w) + \lambda}{C(h) + \lambda |V|}`,
        tex`P(w) = \frac{C(w) + \lambda}{N + \lambda |V|}`,
      ],
      note: prose`The vocabulary $V$ is whatever can come next, so it usually holds <EOS> and not
        <BOS>. Courses differ, so check. Laplace smoothing is the case $\lambda = 1$.`,
      practise: [addLambda],
    },
    {
      name: "Perplexity",
      lines: [
        tex`\exp\left(-\frac{1}{M} \sum_{i=1}^{M} \log P(w_i \mid h_i)\right)`,
        tex`= \sqrt[M]{\prod_{i=1}^{M} \frac{1}{P(w_i \mid h_i)}}`,
      ],
      note: prose`Lower is better, and 1 is the least. With $\log_2$, raise 2 to the power in place
        of $e$: the answer is the same. An even guess over the vocabulary scores $|V|$.`,
      practise: [perplexity],
    },
  ],
  example: { exercise: ngramProbability, level: "intro", seed: 1 },
};

export default guide;

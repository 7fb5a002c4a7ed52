import type { TopicGuide } from "@/lib/problem/topic";
import addLambda from "./add-lambda";
import ngramProbability from "./ngram-probability";
import perplexity from "./perplexity";

const guide: TopicGuide = {
  exercises: [ngramProbability, addLambda, perplexity],
  checks: [],
  introduction: "",
  formulas: [],
  example: { exercise: ngramProbability, level: "intro", seed: 1 },
};

export default guide;

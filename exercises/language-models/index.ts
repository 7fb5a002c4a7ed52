import type { TopicGuide } from "@/lib/problem/topic";
import ngramProbability from "./ngram-probability";

const guide: TopicGuide = {
  exercises: [ngramProbability],
  checks: [],
  introduction: "",
  formulas: [],
  example: { exercise: ngramProbability, level: "intro", seed: 1 },
};

export default guide;

import type { TopicGuide } from "@/lib/problem/topic";
import viterbi from "./viterbi";

const guide: TopicGuide = {
  exercises: [viterbi],
  checks: [],
  introduction: "",
  formulas: [],
  example: { exercise: viterbi, level: "intro", seed: 1 },
};

export default guide;

import type { TopicGuide } from "@/lib/problem/topic";
import confusionMatrix from "./confusion-matrix";

const guide: TopicGuide = {
  exercises: [confusionMatrix],
  checks: [],
  introduction: "",
  formulas: [],
  example: { exercise: confusionMatrix, level: "intro", seed: 1 },
};

export default guide;

import type { TopicGuide } from "@/lib/problem/topic";
import sigmoidForward from "./sigmoid-forward";

const guide: TopicGuide = {
  exercises: [sigmoidForward],
  checks: [],
  introduction: "",
  formulas: [],
  example: { exercise: sigmoidForward, level: "intro", seed: 1 },
};

export default guide;

import type { TopicGuide } from "@/lib/problem/topic";
import cosineTable from "./cosine-table";
import negativeSampling from "./negative-sampling";
import skipgramLoss from "./skipgram-loss";
import skipgramStep from "./skipgram-step";

const guide: TopicGuide = {
  exercises: [cosineTable, skipgramLoss, skipgramStep, negativeSampling],
  checks: [],
  introduction: "",
  formulas: [],
  example: { exercise: cosineTable, level: "intro", seed: 1 },
};

export default guide;

import type { TopicGuide } from "@/lib/problem/topic";
import cosineTable from "./cosine-table";

const guide: TopicGuide = {
  exercises: [cosineTable],
  checks: [],
  introduction: "",
  formulas: [],
  example: { exercise: cosineTable, level: "intro", seed: 1 },
};

export default guide;

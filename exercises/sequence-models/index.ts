import type { TopicGuide } from "@/lib/problem/topic";
import { decodingChecks } from "./decoding-checks";
import decodingCost from "./decoding-cost";
import greedyBeam from "./greedy-beam";
import hmmJoint from "./hmm-joint";
import memmViterbi from "./memm-viterbi";
import viterbi from "./viterbi";

const guide: TopicGuide = {
  exercises: [hmmJoint, viterbi, greedyBeam, decodingCost, memmViterbi],
  checks: decodingChecks,
  introduction: "",
  formulas: [],
  example: { exercise: viterbi, level: "intro", seed: 1 },
};

export default guide;

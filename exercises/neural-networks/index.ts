import type { TopicGuide } from "@/lib/problem/topic";
import bptt from "./bptt";
import feedforwardLm from "./feedforward-lm";
import gradientClipping from "./gradient-clipping";
import parameterCount from "./parameter-count";
import rnnForward from "./rnn-forward";
import rnnLm from "./rnn-lm";
import sigmoidForward from "./sigmoid-forward";

const guide: TopicGuide = {
  exercises: [
    sigmoidForward,
    feedforwardLm,
    rnnForward,
    rnnLm,
    parameterCount,
    bptt,
    gradientClipping,
  ],
  checks: [],
  introduction: "",
  formulas: [],
  example: { exercise: rnnForward, level: "intro", seed: 1 },
};

export default guide;

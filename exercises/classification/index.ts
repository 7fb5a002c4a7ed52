import type { TopicGuide } from "@/lib/problem/topic";
import bayesRule from "./bayes-rule";
import checks from "./checks";
import confusionMatrix from "./confusion-matrix";
import crossEntropy from "./cross-entropy";
import { FORMULAS } from "./formulas";
import maxentLikelihood from "./maxent-likelihood";
import microMacro from "./micro-macro";
import naiveBayes from "./naive-bayes";
import softmax from "./softmax";

const guide: TopicGuide = {
  exercises: [
    confusionMatrix,
    microMacro,
    bayesRule,
    naiveBayes,
    softmax,
    maxentLikelihood,
    crossEntropy,
  ],
  checks,
  introduction:
    "A classifier gives a text one label from a fixed set, either by asking which class best explains the text, as naive Bayes does, or by scoring the classes directly, as maxent does. Cross-entropy judges its probabilities, and precision and recall judge its decisions.",
  formulas: FORMULAS,
  example: { exercise: confusionMatrix, level: "intro", seed: 1 },
};

export default guide;

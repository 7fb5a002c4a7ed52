import { pose } from "./reference";

// Small problems whose values are worked out in the comments, away from the solvers.

/** Lengths 2, √5 = 2.236 and √38 = 6.164; dot products 0, 2 and 8; cosines 0, 0.1622 and 0.5804. */
export const lectureCosines = pose("cosine-table", {
  words: ["apricot", "digital", "information"],
  vectors: [
    [2, 0, 0],
    [0, 1, 2],
    [1, 6, 1],
  ],
});

/** TP 6, FP 2, FN 4, TN 8; accuracy 0.7, precision 0.75, recall 0.6, F1 2/3. */
export const spamFilter = pose("confusion-matrix", {
  classes: ["spam", "ham"],
  target: "spam",
  counts: [
    [6, 2],
    [4, 8],
  ],
});

export const fishSwim = {
  tags: ["N", "V"],
  words: ["fish", "swim"],
  initial: [0.6, 0.4],
  transition: [
    [0.3, 0.7],
    [0.8, 0.2],
  ],
  emission: [
    [0.5, 0.1],
    [0.4, 0.3],
  ],
  sentence: ["fish", "swim"],
};

/**
 * Scores 0.3 and 0.16; then into N, 0.009 from N and 0.0128 from V; into V, 0.063 from N and
 * 0.0096 from V. The best path is N V.
 */
export const smallTrellis = pose("viterbi", fishSwim);

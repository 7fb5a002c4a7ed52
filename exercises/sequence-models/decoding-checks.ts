import { conceptChecks } from "@/lib/problem/concept";
import { SEARCH_CHECKS } from "./search-checks";
import { VITERBI_CHECKS } from "./viterbi-checks";

export const decodingChecks = conceptChecks("sequence-models", [
  ...VITERBI_CHECKS,
  ...SEARCH_CHECKS,
]);

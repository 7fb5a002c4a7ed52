import { conceptChecks } from "@/lib/problem/concept";
import { NGRAM_CHECKS } from "./ngram-checks";
import { PERPLEXITY_CHECKS } from "./perplexity-checks";
import { SMOOTHING_CHECKS } from "./smoothing-checks";

export default conceptChecks("language-models", [
  ...NGRAM_CHECKS,
  ...SMOOTHING_CHECKS,
  ...PERPLEXITY_CHECKS,
]);

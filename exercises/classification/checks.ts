import { conceptChecks } from "@/lib/problem/concept";
import { BAYES_CHECKS } from "./bayes-checks";
import { EVALUATION_CHECKS } from "./evaluation-checks";
import { MAXENT_CHECKS } from "./maxent-checks";

export default conceptChecks("classification", [
  ...EVALUATION_CHECKS,
  ...BAYES_CHECKS,
  ...MAXENT_CHECKS,
]);

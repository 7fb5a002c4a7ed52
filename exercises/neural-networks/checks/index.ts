import { conceptChecks } from "@/lib/problem/concept";
import { GRADIENT_CHECKS } from "./gradients";
import { LAYER_CHECKS } from "./layers";
import { RECURRENCE_CHECKS } from "./recurrence";

export default conceptChecks("neural-networks", [
  ...LAYER_CHECKS,
  ...RECURRENCE_CHECKS,
  ...GRADIENT_CHECKS,
]);

import { dot, exp, minus, negate, over, sigmoid, sum } from "../problem/arithmetic";
import { argmax, labelled } from "../problem/choice";
import type { Sheet } from "../problem/sheet";
import type { Term } from "../problem/term";
import { naturalLog } from "./learning";
import { partition } from "./softmax";

type Vector = readonly number[];

export interface MaxentModel {
  readonly classes: readonly string[];
  /** A row for each class. */
  readonly weights: readonly Vector[];
}

export interface Example {
  readonly features: Vector;
  readonly label: string;
}

export function logitsOf({ weights }: MaxentModel, features: Vector): Term[] {
  return weights.map((row) => dot(row, features));
}

export function maxentPrediction(
  given: MaxentModel & { readonly features: Vector },
  sheet: Sheet<
    "logit" | "exp" | "z" | "prob" | "prediction",
    "negated-exponent" | "sigmoid-per-class"
  >,
): void {
  const logits = logitsOf(given, given.features).map((term, c) => sheet.real(`logit[${c}]`, term));
  const powers = logits.map((logit, c) =>
    sheet.real(`exp[${c}]`, exp(sheet.makes("negated-exponent") ? negate(logit) : logit)),
  );
  const z = sheet.real("z", sum(powers));
  const probs = powers.map((power, c) =>
    sheet.real(
      `prob[${c}]`,
      sheet.makes("sigmoid-per-class") ? sigmoid(logits[c]) : over(power, z),
    ),
  );
  sheet.pick("prediction", argmax(labelled(given.classes, probs)), given.classes);
}

export function maxentLikelihood(
  given: MaxentModel & { readonly examples: readonly Example[] },
  sheet: Sheet<"logit" | "logZ" | "logProb" | "logLikelihood", "log10" | "z-without-log">,
): void {
  const logProbs = given.examples.map(({ features, label }, i) => {
    const logits = logitsOf(given, features).map((term, c) =>
      sheet.real(`logit[${i}][${c}]`, term),
    );
    const z = partition(logits);
    const logZ = sheet.real(`logZ[${i}]`, sheet.makes("z-without-log") ? z : naturalLog(z, sheet));
    return sheet.real(`logProb[${i}]`, minus(logits[given.classes.indexOf(label)], logZ));
  });
  sheet.real("logLikelihood", sum(logProbs));
}

import { over, plus, product, sum, times } from "../problem/arithmetic";
import { argmax, labelled } from "../problem/choice";
import type { Sheet } from "../problem/sheet";
import { datum, tally, type Place, type Term } from "../problem/term";
import { named, tex } from "../problem/text";

export interface Beliefs {
  readonly classes: readonly string[];
  readonly prior: readonly number[];
  readonly likelihood: readonly number[];
  /** Whether those are written as fractions. */
  readonly fractions: boolean;
}

export interface LabelledCorpus {
  readonly classes: readonly string[];
  readonly documents: readonly { readonly label: string; readonly tokens: readonly string[] }[];
}

export const priorSymbol = (label: string): string => `P(${named(label)})`;

function joint(prior: Term, likelihoods: readonly Term[], sheet: Sheet<never, "no-prior">): Term {
  return product(sheet.makes("no-prior") ? likelihoods : [prior, ...likelihoods]);
}

export function bayesRule(
  { classes, prior, likelihood, fractions }: Beliefs,
  sheet: Sheet<"joint" | "evidence" | "posterior" | "prediction", "no-prior" | "not-normalized">,
): void {
  const joints = classes.map((label, c) => {
    const before = datum(prior[c], () => priorSymbol(label), fractions);
    const fit = datum(likelihood[c], () => tex`P(d \mid ${named(label)})`, fractions);
    return sheet.real(`joint[${c}]`, joint(before, [fit], sheet));
  });
  const evidence = sheet.real("evidence", sum(joints));
  const posteriors = joints.map((term, c) =>
    sheet.real(`posterior[${c}]`, sheet.makes("not-normalized") ? term : over(term, evidence)),
  );
  sheet.pick("prediction", argmax(labelled(classes, posteriors)), classes);
}

/** Each word of the training documents, at the place where it first occurs. */
export function vocabularyOf({ documents }: LabelledCorpus): Map<string, Place> {
  const firsts = new Map<string, Place>();
  documents.forEach(({ tokens }, d) =>
    tokens.forEach((word, position) => firsts.set(word, firsts.get(word) ?? [d, position])),
  );
  return firsts;
}

/** The tokens in one class's documents: all of them, or those of one word. */
export function tokensIn({ documents }: LabelledCorpus, label: string, word?: string): Term {
  const places = documents.flatMap((document, d) =>
    document.label === label
      ? document.tokens.flatMap((token, position) =>
          word === undefined || token === word ? [[d, position]] : [],
        )
      : [],
  );
  return tally(places, () =>
    word === undefined ? tokensSymbol(label) : tex`C(${named(word)}, ${named(label)})`,
  );
}

export const tokensSymbol = (label: string): string => `T_{${named(label)}}`;

function documentsIn({ documents }: LabelledCorpus, label?: string): Term {
  const places = documents.flatMap((document, d) =>
    label === undefined || document.label === label ? [[d]] : [],
  );
  return tally(places, () => (label === undefined ? "N" : `N_{${named(label)}}`));
}

export function naiveBayes(
  given: LabelledCorpus & { readonly test: readonly string[]; readonly lambda: number },
  sheet: Sheet<
    "vocabulary" | "prior" | "tokens" | "likelihood" | "score" | "prediction",
    "no-prior" | "no-v-in-denominator"
  >,
): void {
  const known = vocabularyOf(given);
  const lambda = datum(given.lambda, () => tex`\lambda`);
  const size = sheet.count(
    "vocabulary",
    tally([...known.values()], () => "V"),
  );
  const scores = given.classes.map((label, c) => {
    const prior = sheet.real(`prior[${c}]`, over(documentsIn(given, label), documentsIn(given)));
    const tokens = sheet.count(`tokens[${c}]`, tokensIn(given, label));
    const smoothed = sheet.makes("no-v-in-denominator")
      ? tokens
      : plus(tokens, times(lambda, size));
    const likelihoods = given.test.flatMap((word, i) => {
      if (!known.has(word)) return [];
      const count = plus(tokensIn(given, label, word), lambda);
      return [sheet.real(`likelihood[${c}][${i}]`, over(count, smoothed))];
    });
    return sheet.real(`score[${c}]`, joint(prior, likelihoods, sheet));
  });
  sheet.pick("prediction", argmax(labelled(given.classes, scores)), given.classes);
}

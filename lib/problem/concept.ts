import { z } from "zod";
import type { Choice } from "./choice";
import { defineExercise, type Exercise, type MistakeNote, type Topic } from "./exercise";
import { sameItems } from "./lists";
import { distinctList, token } from "./schema";
import type { Sheet } from "./sheet";
import type { Choices } from "./statement";
import { tex, type Text } from "./text";

/** A question in words. It becomes an exercise with one step, `answer`. */
export interface ConceptCheck {
  readonly id: string;
  readonly title: string;
  readonly style: Choices["style"];
  readonly question: Text;
  /** A nudge that gives nothing away. */
  readonly hint: Text;
  /**
   * By a key that is stored with attempts and is the code of the mistake of getting it wrong.
   * For an ordering, they are written in the right order.
   */
  readonly options: Readonly<Record<string, ConceptOption>>;
}

export interface ConceptOption {
  readonly text: Text;
  readonly right?: true;
  /** Why it is right or wrong, or why it comes where it does. */
  readonly reason: Text;
}

const letterAt = (position: number): string => String.fromCharCode(65 + position);

export function conceptChecks(topic: Topic, checks: readonly ConceptCheck[]): Exercise[] {
  return checks.map((check) => conceptExercise(topic, check));
}

function conceptExercise(topic: Topic, check: ConceptCheck): Exercise {
  const { id, title, style, question, hint, options } = check;
  const keys = Object.keys(options);
  const schema = z.object({
    /** The options' keys, in the order shown. */
    order: distinctList(token, keys.length, keys.length).refine(
      (order) => order.every((key) => keys.includes(key)),
      `must hold ${keys.join(", ")}`,
    ),
  });
  const shown = (order: readonly string[]) =>
    order.map((key, i) => ({ label: letterAt(i), ...options[key] }));

  return defineExercise({
    id,
    title,
    topic,
    kind: "concept",
    summary: INSTRUCTIONS[style],
    schema,
    solve: ({ order }, sheet: Sheet<"answer">) => answer(check, order, sheet),
    draw(random) {
      const order = random.shuffle(keys);
      return style === "ordering" && sameItems(order, keys) ? undefined : { order };
    },
    finals: ["answer"],
    statement: ({ order }) => ({
      question,
      given: [],
      work: [
        {
          kind: "choices",
          style,
          step: "answer",
          caption: INSTRUCTIONS[style],
          options: shown(order).map(({ label, text }) => ({ label, text })),
        },
      ],
    }),
    steps: { answer: () => ({ name: "answer", symbol: tex`\text{answer}`, why: hint }) },
    mistakes: mistakesOf(check),
    review({ order }) {
      const listed =
        style === "ordering" ? keys.map((key) => shown(order)[order.indexOf(key)]) : shown(order);
      const reasons = listed.map(({ label, text, reason, right = false }) => ({
        label,
        text,
        reason,
        right: style === "ordering" ? undefined : right,
      }));
      return [{ kind: "reasons", reasons }];
    },
  });
}

const INSTRUCTIONS: Readonly<Record<Choices["style"], string>> = {
  single: "Choose one.",
  multiple: "Choose all that apply.",
  ordering: "Put these in order, from first to last.",
};

function answer(
  { style, options }: ConceptCheck,
  order: readonly string[],
  sheet: Sheet<"answer">,
): void {
  const labels = order.map((_, i) => letterAt(i));
  const lettersOf = (keys: readonly string[]): string[] =>
    keys.map((key) => labels[order.indexOf(key)]);
  const choice = (right: string[]): Choice => ({
    answer: right,
    options: [],
    reads: [],
    allows: (typed) => sameItems(style === "multiple" ? [...new Set(typed)].sort() : typed, right),
  });

  if (style === "ordering") {
    sheet.path("answer", choice(lettersOf(Object.keys(options))), {
      labels,
      length: labels.length,
    });
  } else if (style === "multiple") {
    const ticked = order.filter((key) => (options[key].right === true) !== sheet.makes(key));
    sheet.path("answer", choice(lettersOf(ticked)), { labels });
  } else {
    const misled = order.filter((key) => sheet.makes(key));
    const picked = misled.length > 0 ? misled : order.filter((key) => options[key].right);
    sheet.pick("answer", choice(lettersOf(picked)), labels);
  }
}

/** Getting one option wrong is a known mistake, so a mark and a report can both say which. */
function mistakesOf({ style, options }: ConceptCheck): Record<string, MistakeNote> {
  const all = style === "ordering" ? [] : Object.entries(options);
  const rightCount = all.filter(([, option]) => option.right).length;
  return Object.fromEntries(
    all
      .filter(([, option]) => !option.right || rightCount > 1)
      .map(([key, { right, reason }]) => [
        key,
        { title: right ? "A true one left out" : "A misconception", sentence: reason },
      ]),
  );
}

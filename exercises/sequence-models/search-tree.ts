import type { Option } from "@/lib/problem/choice";
import type { Flow, FlowArrow, FlowNode, Tone } from "@/lib/problem/figure";
import { last, range, sameItems } from "@/lib/problem/lists";
import type { Run } from "@/lib/problem/sheet";
import type { Labels } from "@/lib/problem/step";
import { beamSize, searchStep, type Search } from "@/lib/solvers/beam";
import type { Hmm } from "@/lib/solvers/hmm";
import { scoreText } from "./probabilities";

const idOf = (path: Labels): string => `path ${path.join(" ")}`;

/** Every sequence that was scored at word i, in an order in which no two branches cross. */
function scoredAt(i: number, search: Search, tags: Labels, key: Run): Option[] {
  const step = key.find(searchStep(search, "Kept", i, 0));
  const place = ({ answer }: Option): number =>
    answer.reduce((before, tag) => before * tags.length + tags.indexOf(tag), 0);
  return step && "choice" in step
    ? step.choice.options.toSorted((a, b) => place(a) - place(b))
    : [];
}

/** What a search scored, kept and dropped, with a column for each word. */
export function searchTree(hmm: Hmm, search: Search, width: number, key: Run): Flow {
  const { tags, sentence, fractions } = hmm;
  const winner = key.path(`${search}Path`);
  const columns = sentence.map((_, i) => scoredAt(i, search, tags, key));
  const height = Math.max(...columns.map((column) => column.length));

  function toneOf(path: Labels): Tone | undefined {
    if (sameItems(path, winner.slice(0, path.length))) return "stressed";
    const i = path.length - 1;
    const isKept = range(beamSize(width, tags.length, i)).some((rank) =>
      sameItems(path, key.path(searchStep(search, "Kept", i, rank))),
    );
    return isKept ? undefined : "faint";
  }

  const nodes = columns.flatMap((column, i): FlowNode[] => [
    { id: `word ${i}`, at: [i, 0], lines: [sentence[i]], bare: true },
    ...column.map(({ answer, term }, row): FlowNode => ({
      id: idOf(answer),
      at: [i, 0.5 + row + (height - column.length) / 2],
      lines: [last(answer), scoreText(term.value, fractions)],
      tone: toneOf(answer),
    })),
  ]);
  const arrows = columns
    .slice(1)
    .flat()
    .map(({ answer }): FlowArrow => ({
      from: idOf(answer.slice(0, -1)),
      to: idOf(answer),
      tone: toneOf(answer),
    }));
  const description = `The tree of the ${search} search, which ends with ${winner.join(" ")}`;
  return { kind: "flow", description, nodes, arrows };
}

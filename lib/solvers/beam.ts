import { product } from "../problem/arithmetic";
import { leavesOpen, type Choice, type Option } from "../problem/choice";
import { last, range, sameItems } from "../problem/lists";
import type { Sheet, StepId } from "../problem/sheet";
import type { ChoiceStep, Labels } from "../problem/step";
import { scoreOf, type Term } from "../problem/term";
import { canWin } from "./beam-ties";
import { hmmLattice, type Hmm, type HmmMistake, type Lattice } from "./hmm";

export type Search = "greedy" | "beam";
export type SearchStep = `${Search}${"Kept" | "Score" | "Best" | "Path"}`;

/** The id of a step for word i. Greedy decoding keeps one sequence, so its steps have no rank. */
export function searchStep(
  search: Search,
  step: "Kept" | "Score",
  i: number,
  rank: number,
): StepId<SearchStep> {
  return search === "greedy" ? `greedy${step}[${i}]` : `beam${step}[${i}][${rank}]`;
}

/** A wide beam is not full until there are sequences enough to fill it. */
export function beamSize(width: number, tagCount: number, i: number): number {
  return Math.min(width, tagCount ** (i + 1));
}

/** A sequence in the beam, as the sheet handed it back. */
interface Kept {
  readonly step: ChoiceStep;
  readonly score: Term;
}

/**
 * What multiplies to a sequence's score. It is built on the longest start of it that was kept,
 * so that a sequence which a student should never have reached has a score too.
 */
function factorsOf(path: Labels, lattice: Lattice, beams: readonly Kept[][]): Term[] {
  const i = path.length - 1;
  const kept = beams[i]?.find(({ step }) => sameItems(step.value, path));
  if (kept) return [kept.score];
  const tagAt = (position: number): number => lattice.tags.indexOf(path[position]);
  if (i === 0) return lattice.start(tagAt(0));
  return [
    ...factorsOf(path.slice(0, i), lattice, beams),
    ...lattice.move(i, tagAt(i - 1), tagAt(i)),
  ];
}

function beamSearch(
  search: Search,
  width: number,
  lattice: Lattice,
  sheet: Sheet<SearchStep, never>,
): void {
  const { tags, length } = lattice;
  const beams: Kept[][] = [];
  const scoreFrom = (before: readonly Kept[][]) => (path: Labels) =>
    product(factorsOf(path, lattice, before));

  for (let i = 0; i < length; i++) {
    const score = scoreFrom([...beams]);
    const parents = beams[i - 1]?.map(({ step }) => step) ?? [];
    const candidates = extensionsOf(parents, tags).map((answer) => ({
      answer,
      term: score(answer),
    }));
    const beam: Kept[] = [];
    for (const rank of range(beamSize(width, tags.length, i))) {
      const above = beam.map(({ step }) => step);
      const step = sheet.keep(
        searchStep(search, "Kept", i, rank),
        notYetKept(candidates, above),
        { labels: tags, length: i + 1 },
        [...parents, ...above],
      );
      beam.push({
        step,
        score: sheet.real(searchStep(search, "Score", i, rank), scoreOf(step, score)),
      });
    }
    beams.push(beam);
  }

  const path = sheet.path(`${search}Path`, outcome(beams, width, lattice), {
    labels: tags,
    length,
  });
  sheet.real(`${search}Best`, scoreOf(path, scoreFrom(beams)));
}

/** Every tag after each of the sequences kept. One that a student kept twice is extended once. */
function extensionsOf(parents: readonly ChoiceStep[], tags: Labels): Labels[] {
  const stems = parents.length === 0 ? [[]] : parents.map(({ value }) => value);
  return stems
    .filter((stem, r) => stems.findIndex((other) => sameItems(other, stem)) === r)
    .flatMap((stem) => tags.map((tag) => [...stem, tag]));
}

function notYetKept(
  candidates: readonly Option[],
  above: readonly ChoiceStep[],
): readonly Option[] {
  const left = candidates.filter(
    ({ answer }) => !above.some(({ value }) => sameItems(value, answer)),
  );
  // After a sequence was kept twice, there can be too few to fill the beam.
  return left.length > 0 ? left : candidates;
}

/** The first sequence of the last beam or, if no beam was filled in, any that ties can put there. */
function outcome(beams: readonly Kept[][], width: number, lattice: Lattice): Choice {
  const steps = last(beams).map(({ step }) => step);
  const options = last(beams).map(({ step, score }) => ({ answer: step.value, term: score }));
  const isUntouched = beams.flat().every(({ step, score }) => !step.entered && !isEntered(score));
  return {
    answer: steps[0].value,
    options,
    winner: options[0],
    reads: steps,
    allows: (path, margin) =>
      leavesOpen(steps[0], path, margin) || (isUntouched && canWin(path, width, lattice)),
  };
}

const isEntered = (score: Term): boolean => score.kind === "earlier" && score.step.entered;

export function greedyAndBeam(
  hmm: Hmm & { readonly width: number },
  sheet: Sheet<SearchStep, HmmMistake>,
): void {
  const lattice = hmmLattice(hmm, sheet);
  beamSearch("greedy", 1, lattice, sheet);
  beamSearch("beam", hmm.width, lattice, sheet);
}

import type { PrintedPaper, Printout } from "../../classroom/printout";
import { tex } from "../../problem/text";
import { escapeText } from "./escape";
import { markdownLatex } from "./markdown";
import { KEY_MACROS, PREAMBLE } from "./preamble";
import { problemSolved, problemToSolve } from "./problem";
import { command, paragraphs } from "./source";

/** A problem begins a new page unless all of it fits on this one. */
const BETWEEN_PROBLEMS = "\n\n\\filbreak\n";

function file(preamble: readonly string[], papers: readonly string[]): string {
  return `${paragraphs([
    ...preamble.map((part) => part.trimEnd()),
    tex`\begin{document}`,
    // With no page at all, TeX would make no PDF.
    ...(papers.length > 0 ? papers : ["There are no papers to print."]),
    tex`\end{document}`,
  ])}\n`;
}

function opening(course: string, title: string, { label }: PrintedPaper): string {
  return `% ${"-".repeat(70)}\n${command("paper", ...[course, title, label].map(escapeText))}`;
}

/** The students' papers, as one LaTeX file that holds no answer. */
export function latexPapers({ course, title, instructions, papers }: Printout): string {
  const shared = `% Printed at the head of every paper.
\\newcommand{\\instructions}{%\n${markdownLatex(instructions)}\n\\par}`;
  return file(
    [PREAMBLE, shared],
    papers.map((paper) =>
      paragraphs([
        opening(course, title, paper),
        !paper.isPersonal && tex`\nameline`,
        tex`\instructions`,
        paper.problems.map((each, i) => problemToSolve(each, i + 1)).join(BETWEEN_PROBLEMS),
      ]),
    ),
  );
}

/** Each of those papers with its boxes filled in and its worked solutions, as one LaTeX file. */
export function latexKey({ course, title, papers }: Printout): string {
  return file(
    [PREAMBLE, KEY_MACROS],
    papers.map((paper) =>
      paragraphs([
        opening(course, `Key: ${title}`, paper),
        paper.problems.map((each, i) => problemSolved(each, i + 1)).join(BETWEEN_PROBLEMS),
      ]),
    ),
  );
}

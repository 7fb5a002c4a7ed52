import type { ReactNode } from "react";
import type { Workspace } from "@/lib/classroom/workspace";
import type { Mode } from "@/lib/grading/verdict";
import { TOPICS } from "@/lib/problem/exercise";
import type { Solution } from "@/lib/problem/solution";
import { slotsOf } from "@/lib/problem/statement";
import { math } from "@/lib/problem/text";
import { typeset } from "../_server/typeset";
import { checkView, hintsView } from "../_server/views";
import { Blocks } from "./blocks/Blocks";
import { Prose } from "./Prose";
import { Actions } from "./sheet/Actions";
import { Dock } from "./sheet/Dock";
import { LevelLinks } from "./sheet/LevelLinks";
import { ModeSwitch } from "./sheet/ModeSwitch";
import { Report } from "./sheet/Report";
import { SheetProvider } from "./sheet/SheetProvider";
import { WhereAsked } from "./sheet/WhereAsked";
import type { SheetSetup } from "./sheet/types";
import { OwnEntry } from "./solution/OwnEntry";
import { StepThrough } from "./solution/StepThrough";
import { Review, Working } from "./solution/WorkedSolution";

interface Props {
  readonly workspace: Workspace;
  /** How to begin, where there is no draft. */
  readonly mode?: Mode;
  /** Shows one check as it was marked, with nothing to change. */
  readonly isPastCheck?: boolean;
}

function setupOf({ workspace, mode = "steps", isPastCheck = false }: Props): SheetSetup {
  const { exercise, practice, attemptId, view, draft, submission, hints } = workspace;
  return {
    practice,
    attemptId,
    isReadOnly: isPastCheck,
    allowsHelp: !isPastCheck,
    boxes: view.boxes.map((box) => ({ ...box, symbol: typeset(math(box.symbol)) })),
    draft: draft ?? { answers: {}, mode, revision: 0 },
    check: submission && checkView(submission, exercise),
    hints: Object.fromEntries(Object.entries(hints).map(([id, taken]) => [id, hintsView(taken)])),
  };
}

function solutionParts({ steps, review }: Solution): ReactNode[] {
  const worked = steps.map((step) => (
    <Working key={step.id} step={step}>
      <OwnEntry id={step.id} />
    </Working>
  ));
  return [...worked, <Review key="review" blocks={review} />];
}

export function ProblemPage(props: Props): ReactNode {
  const { exercise, view, solution, attemptId, submission } = props.workspace;
  const { question, given, work } = view.statement;
  const asksForReals = view.boxes.some(({ box }) => box.kind === "real");
  const data = given.flatMap((block) =>
    "id" in block && block.id ? [{ id: block.id, drawn: <Blocks blocks={[block]} /> }] : [],
  );
  return (
    <SheetProvider setup={setupOf(props)}>
      <header className="problem-header">
        <div>
          <p className="eyebrow">{TOPICS[exercise.topic]}</p>
          <h1>{exercise.title}</h1>
        </div>
        <LevelLinks />
      </header>
      {props.isPastCheck && (
        <p className="notice">
          This is check {submission?.number}, as it was marked.{" "}
          <a href={`/attempts/${attemptId}`}>Carry on with this problem</a>
        </p>
      )}
      <div className="problem">
        <section className="given" aria-label="The problem">
          <p className="question">
            <Prose text={question} />
          </p>
          <Blocks blocks={given} />
        </section>
        <section className="work" aria-label="Your work">
          <ModeSwitch />
          <Report />
          {work.map((block, i) => (
            <WhereAsked key={i} steps={slotsOf(block).map(({ step }) => step)}>
              <Blocks blocks={[block]} />
            </WhereAsked>
          ))}
          <p className="quiet typing-help">
            {asksForReals &&
              "Give three significant figures, a fraction or the arithmetic itself. "}
            <span className="with-keyboard">
              <kbd>Enter</kbd> and the arrow keys move between boxes, and <kbd>?</kbd> gives a hint.
            </span>
          </p>
          <Actions hasSolution={solution !== undefined} />
          {solution && <StepThrough parts={solutionParts(solution)} />}
        </section>
      </div>
      <Dock data={data} />
    </SheetProvider>
  );
}

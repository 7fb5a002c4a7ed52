import type { Metadata } from "next";
import type { ReactNode } from "react";
import { z } from "zod";
import { Markdown } from "@/app/_components/Markdown";
import { PrintButton } from "@/app/_components/PrintButton";
import { Given, PlainSolution, Unworked } from "@/app/_components/set/StaticProblem";
import { accountPage } from "@/app/_server/account-page";
import { queryOf } from "@/app/_server/page";
import type { PrintedProblem } from "@/lib/classroom/printout";
import { partSchema, printoutOf } from "@/lib/classroom/sets/papers";
import { stepsAsked } from "@/lib/grading/mark";
import type { Problem } from "@/lib/problem/exercise";
import { workedSolution } from "@/lib/problem/solution";
import { capitalised, counted } from "@/lib/problem/text";
import "@/app/_styles/paper.css";

export const metadata: Metadata = { title: "Print" };

const querySchema = partSchema.extend({ show: z.enum(["papers", "key"]).default("papers") });

function Key({ problem, asked }: { problem: Problem; asked: readonly string[] }): ReactNode {
  const solution = workedSolution(problem);
  return (
    <>
      {problem.exercise.kind !== "concept" && (
        <dl className="answers">
          {solution.steps
            .filter(({ id }) => asked.includes(id))
            .map(({ id, name, answer }) => (
              <div key={id}>
                <dt>{capitalised(name)}:</dt> <dd>{answer}</dd>
              </div>
            ))}
        </dl>
      )}
      <PlainSolution solution={solution} />
    </>
  );
}

function Body({ problem, mode, isKey }: PrintedProblem & { isKey: boolean }): ReactNode {
  const statement = problem.statement();
  const asked = stepsAsked(problem, mode).map(({ id }) => id);
  return (
    <>
      <Given statement={statement} />
      {isKey ? (
        <Key problem={problem} asked={asked} />
      ) : (
        <Unworked statement={statement} asked={asked} />
      )}
      {!isKey && problem.exercise.kind !== "concept" && (
        <p className="room caption">
          Give three significant figures or a fraction. Show your working here.
        </p>
      )}
    </>
  );
}

export default accountPage(async ({ site, actor, params: { id }, query }) => {
  const { show, ...part } = queryOf(querySchema, query);
  const { course, title, instructions, papers } = await printoutOf(site, actor, id, part);
  const isKey = show === "key";
  return (
    <>
      <div className="spread on-screen">
        <div>
          <p className="eyebrow">
            <a href={`/sets/${id}/paper`}>{title}</a>
          </p>
          <h1>{counted(papers.length, isKey ? "key" : "paper")}</h1>
        </div>
        <PrintButton />
      </div>
      {papers.map(({ label, isPersonal, problems }, i) => (
        <article key={i} className="printed" data-key={isKey || undefined}>
          <header className="spread">
            <div>
              <p className="eyebrow">{course}</p>
              <h2>{isKey ? `Key: ${title}` : title}</h2>
            </div>
            <strong>{label}</strong>
          </header>
          {!isKey && !isPersonal && (
            <p className="name-line">
              <span>Name</span> <span>Student ID</span>
            </p>
          )}
          {!isKey && <Markdown text={instructions} />}
          {problems.map((printed, k) => (
            <section key={printed.code} className="printed-problem">
              <div className="spread">
                <h3>
                  {k + 1}. {printed.problem.exercise.title}
                </h3>
                <p className="quiet">
                  {counted(printed.points, "point")} · {label} · <code>{printed.code}</code>
                </p>
              </div>
              <Body {...printed} isKey={isKey} />
            </section>
          ))}
        </article>
      ))}
    </>
  );
});

import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Log } from "@/app/_components/course/Log";
import { Input, Select, type Choice } from "@/app/_components/form/fields";
import { Form } from "@/app/_components/form/Form";
import { SetHeader } from "@/app/_components/set/SetHeader";
import { ProblemList, SetFacts, SetScore, SetStatus } from "@/app/_components/set/standing";
import { accountPage } from "@/app/_server/account-page";
import { may } from "@/lib/classroom/courses/access";
import { logOf } from "@/lib/classroom/courses/log";
import { studentStanding } from "@/lib/classroom/sets/monitor";
import type { Standing } from "@/lib/classroom/sets/standing";

export const metadata: Metadata = { title: "A student’s set" };

function Override({ standing, student }: { standing: Standing; student: string }): ReactNode {
  const problems = standing.problems.map(({ slot, number, outOf }): Choice => [
    slot,
    `Problem ${number}, out of ${outOf}`,
  ]);
  return (
    <section className="card">
      <h2>Override a score</h2>
      <Form to={`/api/sets/${standing.id}/grades/points`} values={{ student }} clears>
        <Select
          label="Of"
          name="slot"
          choices={[...problems, ["", `The whole set, out of ${standing.outOf}`]]}
        />
        <Input
          label="Points"
          help="Lateness takes nothing off them. Blank takes the override away."
          name="points"
          type="number"
          min={0}
          step="any"
        />
        <Input label="Comment, which the student sees" name="comment" maxLength={1000} />
        <button className="button">Override</button>
      </Form>
      <p className="quiet">To override one step, open its problem.</p>
    </section>
  );
}

export default accountPage(async ({ site, actor, params: { id, student: memberId } }) => {
  const { by, student, standing } = await studentStanding(site, actor, id, memberId);
  const { course } = by;
  return (
    <>
      <SetHeader of={by} open="Class" />
      <div className="with-aside">
        <div className="flow">
          <div className="spread">
            <h2>
              <a href={`/courses/${course.id}/students/${memberId}`}>{student.name}</a>{" "}
              <SetStatus standing={standing} />
            </h2>
            <SetScore standing={standing} />
          </div>
          <SetFacts standing={standing} />
          <div className="card">
            <ProblemList standing={standing} isForStaff />
          </div>
          <p className="quiet">
            These are the words that the student reads, once the marks are out.
          </p>
          <h2>Changes by staff</h2>
          <Log
            entries={await logOf(site, actor, course.id, { setId: id, memberId })}
            zone={course.timeZone}
          />
        </div>
        <div>{may(by, "teach") && <Override standing={standing} student={memberId} />}</div>
      </div>
    </>
  );
});

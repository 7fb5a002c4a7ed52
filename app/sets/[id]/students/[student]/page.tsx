import type { Metadata } from "next";
import { SetHeader } from "@/app/_components/set/SetHeader";
import { ProblemList, SetFacts, SetScore, SetStatus } from "@/app/_components/set/standing";
import { accountPage } from "@/app/_server/account-page";
import { studentStanding } from "@/lib/classroom/sets/monitor";

export const metadata: Metadata = { title: "A student’s set" };

export default accountPage(async ({ site, actor, params }) => {
  const { by, student, standing } = await studentStanding(site, actor, params.id, params.student);
  return (
    <>
      <SetHeader of={by} open="Class" />
      <div className="narrow flush flow">
        <div className="spread">
          <h2>
            {student.name} <SetStatus standing={standing} />
          </h2>
          <SetScore standing={standing} />
        </div>
        <SetFacts standing={standing} />
        <div className="card">
          <ProblemList standing={standing} isForStaff />
        </div>
        <p className="quiet">These are the words that the student reads, once the marks are out.</p>
      </div>
    </>
  );
});

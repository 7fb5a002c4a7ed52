import type { Metadata } from "next";
import type { ReactNode } from "react";
import { CourseHeader } from "@/app/_components/course/CourseHeader";
import { Input } from "@/app/_components/form/fields";
import { Form } from "@/app/_components/form/Form";
import { Prose } from "@/app/_components/Prose";
import { Time } from "@/app/_components/Time";
import { VERDICT_NAMES, VerdictSign } from "@/app/_components/VerdictSign";
import { accountPage } from "@/app/_server/account-page";
import type { Course } from "@/lib/classroom/courses/access";
import { queueOf, type Request } from "@/lib/classroom/grades/second-looks";
import { capitalised, counted } from "@/lib/problem/text";

export const metadata: Metadata = { title: "Second looks" };

function RequestCard({ request, course }: { request: Request; course: Course }): ReactNode {
  const { id, student, set, exercise, attemptId, number, stepName, entry, answer, mark } = request;
  return (
    <li className="card flow">
      <div>
        <h3>
          <a href={`/attempts/${attemptId}?check=${number}`}>
            {student}: {exercise}
          </a>
        </h3>
        <p className="quiet">
          {set}, try {number} · asked <Time at={request.at} zone={course.timeZone} />
        </p>
      </div>
      <div className="slip" data-verdict={mark?.verdict}>
        <p>
          {mark && <VerdictSign verdict={mark.verdict} />}
          {capitalised(stepName)}
          {mark && `: ${VERDICT_NAMES[mark.verdict].toLowerCase()}`}
        </p>
        <p>
          They wrote {entry ? <strong>{entry}</strong> : "nothing"}, and the key has{" "}
          <strong>{answer}</strong>. {mark?.message && <Prose text={mark.message} />}
        </p>
      </div>
      <p className="notice said">{request.message}</p>
      <Form to={`/api/courses/${course.id}/grades/answer`} values={{ request: id }}>
        <Input label="Your reply" name="reply" maxLength={1000} />
        <div className="actions">
          <button className="button">Keep the mark</button>
          <button className="button" name="share" value="0.5" data-json>
            Give half credit
          </button>
          <button className="button" name="share" value="1" data-json>
            Give full credit
          </button>
        </div>
      </Form>
    </li>
  );
}

export default accountPage(async ({ site, actor, params: { id } }) => {
  const { requests, waiting, ...membership } = await queueOf(site, actor, id);
  return (
    <>
      <CourseHeader of={membership} open="Gradebook" />
      <div className="narrow flush">
        <h2>{counted(waiting, "request")} for a second look</h2>
        {waiting === 0 && (
          <p className="card empty">
            None is waiting. Students ask from a marked problem of a set.
          </p>
        )}
        <ol className="stack">
          {requests.map((request) => (
            <RequestCard key={request.id} request={request} course={membership.course} />
          ))}
        </ol>
      </div>
    </>
  );
});

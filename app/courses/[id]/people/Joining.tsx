import type { ReactNode } from "react";
import { ReachWarning } from "@/app/_components/course/ReachWarning";
import { CopyField } from "@/app/_components/form/CopyField";
import { Action } from "@/app/_components/form/fields";
import { QrCode } from "@/app/_components/QrCode";
import { codeText } from "@/lib/classroom/codes";
import { isEnrolled, type Course } from "@/lib/classroom/courses/access";
import type { People } from "@/lib/classroom/courses/members";
import type { Settings } from "@/lib/platform/settings";
import { counted } from "@/lib/problem/text";

export function JoinLink({ course, settings }: { course: Course; settings: Settings }): ReactNode {
  const code = codeText(course.joinCode);
  const link = `${settings.address}/join/${code}`;
  const to = `/api/courses/${course.id}/people/join-link`;
  return (
    <section className="card">
      <h2>Joining by link</h2>
      {course.isJoinOpen ? (
        <>
          <ReachWarning settings={settings} />
          <QrCode link={link} />
          <p className="code">{code}</p>
          <CopyField label="Link for students" text={link} />
        </>
      ) : (
        <p className="quiet">The link is closed. Personal invitations still work.</p>
      )}
      <div className="actions">
        <Action to={to} values={{ change: course.isJoinOpen ? "close" : "open" }}>
          {course.isJoinOpen ? "Close the link" : "Open the link"}
        </Action>
        <Action
          to={to}
          values={{ change: "replace" }}
          confirm="The present link will stop working. Go on?"
        >
          Replace it
        </Action>
      </div>
    </section>
  );
}

export function Invitations({ people, canMail }: { people: People; canMail: boolean }): ReactNode {
  const waiting = people.members.filter((member) => isEnrolled(member) && !member.userId).length;
  const to = `/api/courses/${people.course.id}/people`;
  return (
    waiting > 0 && (
      <section className="card">
        <h2>Personal invitations</h2>
        <p className="quiet">
          {counted(waiting, "student has", "students have")} no account yet. An invitation leads
          straight to its own roster entry.{!canMail && " This site sends no mail."}
        </p>
        <div className="actions">
          {canMail && (
            <Action to={`${to}/mail-invitations`} confirm={`Mail ${counted(waiting, "student")}?`}>
              Send them by mail
            </Action>
          )}
          <Action to={`${to}/invitation-links`}>Download the links</Action>
        </div>
      </section>
    )
  );
}

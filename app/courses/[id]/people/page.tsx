import type { Metadata } from "next";
import { CourseHeader } from "@/app/_components/course/CourseHeader";
import { accountPage } from "@/app/_server/account-page";
import { may } from "@/lib/classroom/courses/access";
import { peopleOf } from "@/lib/classroom/courses/members";
import { Invitations, JoinLink } from "./Joining";
import { Matches } from "./Matches";
import { Staff } from "./Staff";
import { Students } from "./Students";

export const metadata: Metadata = { title: "People" };

export default accountPage(async ({ site, actor, params: { id } }) => {
  const people = await peopleOf(site, actor, id);
  const mayInvite = may(people, "teach");
  return (
    <>
      <CourseHeader of={people} open="People" />
      <div className="with-aside">
        <div>
          {mayInvite && <Matches people={people} />}
          <Students people={people} />
          <Staff people={people} />
        </div>
        {mayInvite && (
          <div>
            <JoinLink course={people.course} settings={site.settings} />
            <Invitations people={people} canMail={!!site.mailer} />
          </div>
        )}
      </div>
    </>
  );
});

import type { Metadata } from "next";
import { CourseHeader } from "@/app/_components/course/CourseHeader";
import { OpenPolls } from "@/app/_components/course/OpenPolls";
import { StudentHome } from "@/app/_components/course/StudentHome";
import { accountPage } from "@/app/_server/account-page";
import { isStaff, membershipOf } from "@/lib/classroom/courses/access";
import { reviewsOf } from "@/lib/classroom/review/reviews";
import { setListOf } from "@/lib/classroom/sets/monitor";
import { ownStandings } from "@/lib/classroom/sets/standing";
import { StaffHome } from "./StaffHome";

export const metadata: Metadata = { title: "Course" };

export default accountPage(async ({ site, actor, params: { id } }) => {
  const membership = await membershipOf(site, actor, id, "attend");
  return (
    <>
      <CourseHeader of={membership} open="Sets" />
      <OpenPolls reviews={(await reviewsOf(site, actor, id)).reviews} />
      {isStaff(membership.member) ? (
        <StaffHome list={await setListOf(site, actor, id)} />
      ) : (
        <StudentHome {...await ownStandings(site, actor, id)} />
      )}
    </>
  );
});

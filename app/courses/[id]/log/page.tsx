import type { Metadata } from "next";
import { z } from "zod";
import { CourseHeader } from "@/app/_components/course/CourseHeader";
import { Log } from "@/app/_components/course/Log";
import { accountPage } from "@/app/_server/account-page";
import { queryOf } from "@/app/_server/page";
import { membershipOf } from "@/lib/classroom/courses/access";
import { LOG_PAGE, logOf } from "@/lib/classroom/courses/log";

export const metadata: Metadata = { title: "Log" };

const querySchema = z.object({ before: z.coerce.number().int().min(1).max(2e9).optional() });

export default accountPage(async ({ site, actor, params: { id }, query }) => {
  const membership = await membershipOf(site, actor, id, "review");
  const entries = await logOf(site, actor, id, queryOf(querySchema, query));
  return (
    <>
      <CourseHeader of={membership} open="Log" />
      <Log entries={entries} zone={membership.course.timeZone} />
      {entries.length === LOG_PAGE && <a href={`?before=${entries[LOG_PAGE - 1].id}`}>Older</a>}
    </>
  );
});

import type { Metadata } from "next";
import { redirect } from "next/navigation";
import { SetSheet } from "@/app/_components/set/SetSheet";
import { accountPage } from "@/app/_server/account-page";
import { ownSeat } from "@/lib/classroom/sets/seats";
import { openProblem } from "@/lib/classroom/sets/sitting";
import { areProblemsShown } from "@/lib/classroom/sets/standing";
import { attemptWorkspace } from "@/lib/classroom/workspace";

export const metadata: Metadata = { title: "Problem" };

export default accountPage(async ({ site, actor, params: { id, number } }) => {
  const seat = await ownSeat(site, actor, id);
  // The set's own page says why not.
  if (!areProblemsShown(seat, site.now())) redirect(`/sets/${id}`);
  const attemptId = await openProblem(site, seat, Number(number));
  return <SetSheet workspace={await attemptWorkspace(site, actor, attemptId)} />;
});

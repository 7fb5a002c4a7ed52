import type { Metadata } from "next";
import { Log } from "@/app/_components/course/Log";
import { Refresh } from "@/app/_components/Refresh";
import { SetHeader } from "@/app/_components/set/SetHeader";
import { accountPage } from "@/app/_server/account-page";
import { may } from "@/lib/classroom/courses/access";
import { logOf } from "@/lib/classroom/courses/log";
import { monitorOf } from "@/lib/classroom/sets/monitor";
import { isTimed } from "@/lib/classroom/sets/terms";
import { Candidates, Tally } from "./Candidates";
import { AddTime, Publishing, Releases } from "./Controls";

export const metadata: Metadata = { title: "Class" };

const LOG_SHOWN = 10;

export default accountPage(async ({ site, actor, params: { id } }) => {
  const monitor = await monitorOf(site, actor, id);
  const { course, set, candidates } = monitor;
  const log = await logOf(site, actor, course.id, { setId: id });
  const isRunning = isTimed(set.definition) && candidates.some(({ phase }) => phase !== "over");
  return (
    <>
      <SetHeader of={monitor} open="Class" />
      {set.publishedAt && isRunning && <Refresh seconds={10} />}
      <div className="with-aside">
        <div>
          <Tally monitor={monitor} />
          <Candidates monitor={monitor} />
          <section className="part">
            <h2>Latest changes</h2>
            <Log entries={log.slice(0, LOG_SHOWN)} zone={course.timeZone} />
          </section>
        </div>
        {may(monitor, "teach") && (
          <div>
            {set.publishedAt && isTimed(set.definition) && <AddTime monitor={monitor} />}
            {set.publishedAt && <Releases monitor={monitor} />}
            <Publishing monitor={monitor} />
          </div>
        )}
      </div>
    </>
  );
});

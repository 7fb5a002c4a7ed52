import type { Metadata } from "next";
import { SetHeader } from "@/app/_components/set/SetHeader";
import { accountPage } from "@/app/_server/account-page";
import { findExercise } from "@/exercises";
import { setAccess } from "@/lib/classroom/sets/sets";
import { listOf } from "@/lib/problem/text";
import { Regrade } from "./Regrade";

export const metadata: Metadata = { title: "Regrade" };

export default accountPage(async ({ site, actor, params: { id } }) => {
  const access = await setAccess(site, actor, id, "manage");
  const { definition, rulings } = access.set;
  const items = definition.items.map(({ id, exercises }, i) => ({
    id,
    title: `${i + 1}. ${listOf(
      exercises.map((one) => findExercise(one)?.title ?? one),
      "or",
    )}`,
    ruling: rulings[id],
  }));
  return (
    <>
      <SetHeader of={access} open="Regrade" />
      <div className="narrow flush">
        <p>
          A regrade marks every try again, by the present solvers and the set’s present rules.
          Overrides stay. Nothing changes until you have seen the preview.
        </p>
        <Regrade setId={id} courseId={access.course.id} items={items} />
      </div>
    </>
  );
});

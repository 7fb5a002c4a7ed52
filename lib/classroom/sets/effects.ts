import { isDeepStrictEqual } from "node:util";
import type { Site } from "../../platform/site";
import { counted } from "../../problem/text";
import { STUDENTS } from "../courses/access";
import type { Definition, Item } from "./definition";
import { rounded, setScore } from "./scores";
import { scoredSittings } from "./scoring";
import type { ProblemSet } from "./sets";
import { slotsOf } from "./slots";
import { isOver, releasesOf } from "./terms";

const students = (count: number): string => counted(count, "student");

const withoutPoints = (item: Item): unknown => ({ ...item, points: 0, count: 0 });

/** What saving an edit would do to those who have begun, a sentence for each thing. */
export async function effectsOf(
  site: Site,
  before: ProblemSet,
  definition: Definition,
  changed: readonly (keyof Definition)[],
): Promise<string[]> {
  const after = { ...before, definition };
  const now = site.now();
  const tally = { begun: 0, raised: 0, lowered: 0, closed: 0, reopened: 0 };
  const seenBy = new Map<string | null, number>();
  for await (const sitting of scoredSittings(site, { setId: before.id, member: STUDENTS })) {
    if (!sitting.startedAt) continue;
    const [from, to] = [before, after].map((set) =>
      rounded(setScore(set, sitting, sitting).points),
    );
    const [wasOver, willBeOver] = [before, after].map((set) => isOver(set, sitting, now));
    tally.begun++;
    if (to !== from) tally[to > from ? "raised" : "lowered"]++;
    if (wasOver !== willBeOver) tally[willBeOver ? "closed" : "reopened"]++;
    for (const { slot } of sitting.attempts) seenBy.set(slot, (seenBy.get(slot) ?? 0) + 1);
  }

  const [old, next] = [slotsOf(before.definition), slotsOf(definition)];
  const problems = old.flatMap(({ key, item }, i) => {
    const seen = seenBy.get(key);
    const kept = next.find((slot) => slot.key === key);
    if (!seen || (kept && isDeepStrictEqual(withoutPoints(kept.item), withoutPoints(item))))
      return [];
    return kept
      ? `Problem ${i + 1} stays as it was for the ${students(seen)} who opened it. The others get the new one.`
      : `Problem ${i + 1} no longer counts. The ${students(seen)} who opened it can still see their work in their history.`;
  });
  const added = next.filter(({ key }) => !old.some((slot) => slot.key === key)).length;
  const isOut = (set: ProblemSet, what: "marks" | "solutions"): boolean =>
    +now >= releasesOf(set)[what];
  const has = (...fields: (keyof Definition)[]): boolean =>
    fields.some((field) => changed.includes(field));
  return [
    `${counted(tally.begun, "student has", "students have")} begun this set.`,
    ...problems,
    added > 0 && `Everyone gets ${counted(added, "more problem")}, even those who have finished.`,
    has("numbers") && "Problems that a student has opened keep their numbers.",
    tally.raised > 0 && `The points of ${students(tally.raised)} go up.`,
    tally.lowered > 0 && `The points of ${students(tally.lowered)} go down.`,
    tally.raised + tally.lowered === 0 && "Nobody’s points change.",
    tally.closed > 0 &&
      `It closes at once for ${students(tally.closed)}, whose drafts are handed in.`,
    tally.reopened > 0 && `It opens again for ${students(tally.reopened)}.`,
    tally.reopened > 0 && isOut(before, "solutions") && "They may have seen the solutions.",
    !isOut(before, "solutions") && isOut(after, "solutions") && "Solutions come out at once.",
    has("followThrough", "hints", "arithmetic") &&
      "The new rules for marking apply from now on. Work already marked changes only in a regrade.",
  ].filter((effect) => typeof effect === "string");
}

import { expect, test } from "vitest";
import { ForbiddenError } from "@/lib/classroom/errors";
import { overrideStep } from "@/lib/classroom/grades/overrides";
import { regrade, regradeSchema } from "@/lib/classroom/grades/regrade";
import { takeHint } from "@/lib/classroom/help";
import { deskOf, SPAM_ITEM, SPAM_KEY, spamSheet, testSet } from "../support/course";
import { regradeAll, SLIPPED } from "../support/grades";

/** Leaves a student's marks as a solver with a fault in its accuracy would have stored them. */
async function markByFaultySolver({ site }, attemptId) {
  const row = await site.db.submission.findFirstOrThrow({ where: { attemptId } });
  const marks = JSON.stringify({ ...JSON.parse(row.marks), accuracy: { verdict: "wrong" } });
  await site.db.submission.update({
    where: { id: row.id },
    data: { marks, score: row.score - 1 / 8, credit: row.credit - 1 / 8 },
  });
}

test("a solver is corrected: verdicts and scores change together, overrides stay, and it is logged", async () => {
  const world = await testSet();
  const { site, ta, setId, ann, anns, bobs, log } = world;
  await anns.send(SLIPPED);
  await bobs.send(spamSheet(2));
  await markByFaultySolver(world, await anns.open());
  await overrideStep(site, ta, setId, {
    student: ann.memberId,
    slot: "item-1.0",
    number: 1,
    step: "recall",
    share: 0.5,
    comment: "",
  });
  const seen = async () => [
    (await anns.workspace()).submission.marks.steps.accuracy.verdict,
    await anns.points(),
  ];
  const logged = (await log()).length;

  expect(await regradeAll(world, { isPreview: true })).toEqual(["Ann Lee: 6.5/8 → 7.5/8"]);
  expect(await seen()).toEqual(["wrong", 6.5]);
  expect(await log()).toHaveLength(logged);

  expect(await regradeAll(world, { reason: "Accuracy was wrong" })).toEqual([
    "Ann Lee: 6.5/8 → 7.5/8",
  ]);
  expect(await seen()).toEqual(["correct", 7.5]);
  expect((await log()).slice(0, 2)).toMatchObject([
    { by: "Ida Prof", what: "regraded it for 2 students", reason: "Accuracy was wrong" },
    { student: "Ann Lee", what: "regraded it from 6.5 of 8 to 7.5 of 8" },
  ]);
  expect(await regradeAll(world)).toEqual([]);
});

test("a stricter policy lowers a score only in a regrade that may lower one", async () => {
  const world = await testSet();
  const { anns, edit } = world;
  await anns.send(SLIPPED);
  await edit({ followThrough: 0 });
  expect(await anns.points()).toBe(7);
  await regradeAll(world, { neverLowers: true });
  expect(await anns.standing()).toMatchObject({
    points: 7,
    account: expect.stringContaining("earlier one stands"),
  });
  expect(await regradeAll(world, { neverLowers: true })).toEqual([]);
  expect(await regradeAll(world)).toEqual(["Ann Lee: 7/8 → 6/8"]);
  expect(await anns.points()).toBe(6);
});

test("an item can be dropped, given full marks, and counted again", async () => {
  const world = await testSet({ items: [SPAM_ITEM, SPAM_ITEM] });
  const { anns, bobs } = world;
  await anns.send(SPAM_KEY, 1);
  await anns.send(spamSheet(2), 2);
  const rulings = { "item-1": "dropped" };
  expect(await regradeAll(world, { rulings, isPreview: true })).toEqual(["Ann Lee: 10/16 → 2/8"]);
  // 10 of 16 is 5 of 8.
  await regradeAll(world, { rulings, neverLowers: true });
  expect(await anns.standing()).toMatchObject({ points: 5, outOf: 8 });
  await regradeAll(world, { rulings: { "item-2": "full" } });
  expect([await anns.points(), await bobs.points()]).toEqual([16, 8]);
  await regradeAll(world);
  expect([await anns.points(), await bobs.points()]).toEqual([10, 0]);
});

test("a hint costs only the tries that came after it", async () => {
  const world = await testSet({ hints: { idea: 0.5, formula: null, numbers: null } });
  const { site, ann, anns, wait } = world;
  await anns.send(spamSheet(4));
  wait(1);
  await takeHint(site, ann, await anns.open(), { step: "tp", number: 1, answers: {} });
  expect(await regradeAll(world)).toEqual([]);
  expect(await anns.points()).toBe(4);
});

test("a class goes in batches, and one that broke off is finished by running it again", async () => {
  const world = await testSet({ items: [SPAM_ITEM, SPAM_ITEM] });
  const { site, instructor, setId, add } = world;
  const desks = [];
  for (let i = 0; i < 25; i++)
    desks.push(deskOf(site, await add("student", `Student ${i}`), setId));
  for (const desk of desks) await desk.send(SPAM_KEY);
  const asked = { rulings: { "item-1": "dropped" }, neverLowers: true, isPreview: false };
  expect(await regrade(site, instructor, setId, regradeSchema.parse(asked))).toMatchObject({
    done: 20,
    total: 27,
  });
  for (const desk of desks) expect(await desk.standing()).toMatchObject({ points: 8, outOf: 16 });
  await regradeAll(world, asked);
  for (const desk of desks) expect(await desk.standing()).toMatchObject({ points: 4, outOf: 8 });
});

test("a try that is sent during a regrade is kept", async () => {
  const world = await testSet();
  await world.anns.send(spamSheet(5));
  await markByFaultySolver(world, await world.anns.open());
  await Promise.all([regradeAll(world), world.anns.send(spamSheet(7))]);
  const tries = await world.site.db.submission.findMany({ orderBy: { number: "asc" } });
  expect(tries.map(({ credit }) => credit)).toEqual([5 / 8, 7 / 8]);
});

test("a TA cannot regrade", async () => {
  const world = await testSet();
  await expect(regradeAll(world, { isPreview: true }, world.ta)).rejects.toThrow(ForbiddenError);
});

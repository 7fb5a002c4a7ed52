import { randomInt } from "node:crypto";
import type { Metadata } from "next";
import { notFound, redirect } from "next/navigation";
import type { ReactNode } from "react";
import { z } from "zod";
import { practiceLink } from "@/app/_components/links";
import { ProblemPage } from "@/app/_components/ProblemPage";
import { currentActor, queryOf } from "@/app/_server/page";
import { findExercise } from "@/exercises";
import { practiceSchema } from "@/lib/classroom/attempts";
import { modeSchema } from "@/lib/classroom/stored";
import { practiceWorkspace } from "@/lib/classroom/workspace";
import { currentSite } from "@/lib/platform/site";

type Props = PageProps<"/practice/[exercise]">;

const querySchema = z.object({
  level: practiceSchema.shape.level.default("standard"),
  seed: z.string().regex(/^\d+$/).transform(Number).pipe(practiceSchema.shape.seed).optional(),
  mode: modeSchema.default("steps"),
});

/** Short enough to read out to a neighbour. */
const freshSeed = (): number => randomInt(1, 1_000_000);

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  return { title: findExercise((await params).exercise)?.title };
}

export default async function PracticePage({ params, searchParams }: Props): Promise<ReactNode> {
  const { exercise } = await params;
  if (!findExercise(exercise)) notFound();
  const { level, seed, mode } = queryOf(querySchema, await searchParams);
  if (seed === undefined) redirect(practiceLink({ exercise, level, seed: freshSeed() }, mode));

  const actor = await currentActor();
  const workspace = await practiceWorkspace(currentSite(), actor, { exercise, level, seed });
  return <ProblemPage workspace={workspace} mode={mode} />;
}

import { headers } from "next/headers";
import { notFound } from "next/navigation";
import type { z } from "zod";
import { NotFoundError } from "@/lib/classroom/errors";
import type { Actor } from "@/lib/platform/accounts";
import { currentSite } from "@/lib/platform/site";

export async function currentActor(): Promise<Actor | undefined> {
  // Asking for the headers first tells Next that the page cannot be built ahead of time.
  const sent = await headers();
  return currentSite().accounts.actorOf(sent);
}

export async function orNotFound<T>(loading: Promise<T>): Promise<T> {
  try {
    return await loading;
  } catch (error) {
    if (error instanceof NotFoundError) notFound();
    throw error;
  }
}

/** A page's query. A link that was mangled on its way leads nowhere, never to other numbers. */
export function queryOf<T>(schema: z.ZodType<T>, query: unknown): T {
  const parsed = schema.safeParse(query);
  return parsed.success ? parsed.data : notFound();
}

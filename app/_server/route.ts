import type { z } from "zod";
import { ConflictError, ForbiddenError, NotFoundError } from "@/lib/classroom/errors";
import type { Actor } from "@/lib/platform/accounts";
import { currentSite, type Site } from "@/lib/platform/site";
import { InputError, parseInput } from "@/lib/problem/input";

const MAX_BODY_BYTES = 100_000;

class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

async function readBody(request: Request): Promise<unknown> {
  // Another site's page cannot send this type without a preflight, which nothing here allows.
  if (!request.headers.get("content-type")?.startsWith("application/json")) {
    throw new Refusal(415, "The body must be sent as application/json.");
  }
  let size = 0;
  const limited = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      size += chunk.length;
      if (size > MAX_BODY_BYTES)
        throw new Refusal(413, `The body can have ${MAX_BODY_BYTES} bytes at most.`);
      stream.enqueue(chunk);
    },
  });
  try {
    return await new Response(request.body?.pipeThrough(limited)).json();
  } catch (error) {
    throw error instanceof SyntaxError ? new InputError("The body is not JSON.") : error;
  }
}

function refusalFor(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  if (error instanceof InputError) return new Refusal(400, error.message);
  if (error instanceof ForbiddenError) return new Refusal(403, error.message);
  if (error instanceof NotFoundError) return new Refusal(404, error.message);
  if (error instanceof ConflictError) return new Refusal(409, error.message);
  console.error(error);
  return new Refusal(500, "The server could not do that.");
}

interface Call<Body> {
  readonly site: Site;
  readonly actor: Actor;
  /** The `[id]` in the route's path. */
  readonly id: string;
  readonly body: Body;
}

type Handler = (
  request: Request,
  context: { params: Promise<{ id?: string }> },
) => Promise<Response>;

/** A JSON route: checks the body, finds who is asking, and turns errors into `{error}`. */
export function jsonRoute<Body>(
  schema: z.ZodType<Body>,
  handle: (call: Call<Body>) => Promise<unknown>,
  { admitsGuests = false } = {},
): Handler {
  return async (request, { params }) => {
    const headers = new Headers({ "cache-control": "no-store" });
    try {
      const body = parseInput(schema, await readBody(request));
      const site = currentSite();
      const known = await site.accounts.visit(request.headers);
      const { actor, cookies } =
        !known.actor && admitsGuests ? await site.accounts.admitGuest() : known;
      for (const cookie of cookies) headers.append("set-cookie", cookie);
      if (!actor)
        throw new Refusal(
          401,
          "This browser is no longer signed in. Allow cookies, and reload the page.",
        );
      return Response.json(await handle({ site, actor, id: (await params)?.id ?? "", body }), {
        headers,
      });
    } catch (error) {
      const { status, message } = refusalFor(error);
      // The rest of the body was not read, so the connection cannot carry another request.
      if (status === 413) headers.set("connection", "close");
      return Response.json({ error: message }, { status, headers });
    }
  };
}

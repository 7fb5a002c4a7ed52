import { z } from "zod";
import { InputError } from "@/lib/problem/input";

const MAX_BODY_BYTES = 100_000;

/** For a body that can name a whole class, or hold a whole set. */
export const LARGE_BODY = { maxBytes: 1_000_000 };

/** For a body with a file in it, which base64 makes a third larger. */
export const bodyWithFile = (fileBytes: number): { maxBytes: number } => ({
  maxBytes: Math.ceil((fileBytes * 4) / 3) + MAX_BODY_BYTES,
});

export const fileField = z.base64("is not a file").transform((text) => Buffer.from(text, "base64"));

export const noBody = z.object({});

export class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

export async function readBody(request: Request, maxBytes = MAX_BODY_BYTES): Promise<unknown> {
  // Another site's page cannot send this type without a preflight, which nothing here allows.
  if (!request.headers.get("content-type")?.startsWith("application/json")) {
    throw new Refusal(415, "The body must be sent as application/json.");
  }
  let size = 0;
  const limited = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      size += chunk.length;
      if (size > maxBytes) throw new Refusal(413, `The body can have ${maxBytes} bytes at most.`);
      stream.enqueue(chunk);
    },
  });
  try {
    return await new Response(request.body?.pipeThrough(limited)).json();
  } catch (error) {
    throw error instanceof SyntaxError ? new InputError("The body is not JSON.") : error;
  }
}

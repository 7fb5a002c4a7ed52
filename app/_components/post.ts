const TIMEOUT_MS = 20_000;
/** Browsers refuse to keep a larger request alive past its page. */
const KEEPALIVE_LIMIT = 15_000;

export class RequestError extends Error {
  /** The status is 0 where no answer came. */
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

export async function post<Reply>(path: string, data: unknown): Promise<Reply> {
  const body = JSON.stringify(data);
  const response = await fetch(path, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body,
    keepalive: body.length < KEEPALIVE_LIMIT,
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(() => undefined);
  const reply = await response?.json().catch(() => undefined);
  if (response?.ok && reply) return reply;
  throw new RequestError(response?.status ?? 0, reply?.error ?? "The server could not be reached.");
}

export const reasonFor = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);

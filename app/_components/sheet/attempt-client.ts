import type { Practice } from "@/lib/classroom/attempts";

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

async function post<Reply>(path: string, data: unknown): Promise<Reply> {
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

/** Calls an attempt's routes, and begins the attempt when the first call needs it. */
export class AttemptClient {
  private id?: Promise<string>;

  constructor(
    private readonly practice: Practice,
    id?: string,
  ) {
    this.id = id === undefined ? undefined : Promise.resolve(id);
  }

  async call<Reply>(
    route: "draft" | "submissions" | "hints" | "solution",
    data: unknown,
  ): Promise<Reply> {
    this.id ??= this.begin();
    return post(`/api/attempts/${await this.id}/${route}`, data);
  }

  private async begin(): Promise<string> {
    const request = (): Promise<{ id: string }> => post("/api/attempts", this.practice);
    try {
      // Two tabs that began at once would each be made a guest, and one would lose its cookie.
      return (await (navigator.locks?.request("backpointer-begin", request) ?? request())).id;
    } catch (error) {
      this.id = undefined;
      throw error;
    }
  }
}

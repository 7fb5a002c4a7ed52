import { Semaphore } from "async-mutex";
import { prismaAdapter } from "better-auth/adapters/prisma";
import { createAuthEndpoint, isAPIError } from "better-auth/api";
import { setSessionCookie } from "better-auth/cookies";
import { hashPassword, verifyPassword } from "better-auth/crypto";
import { betterAuth } from "better-auth/minimal";
import { anonymous } from "better-auth/plugins/anonymous";
import { z } from "zod";
import type { Database } from "./database";
import type { Settings } from "./settings";

/** Whoever is making a request. */
export interface Actor {
  readonly id: string;
  readonly name: string;
  readonly email: string;
  readonly emailVerified: boolean;
  /** A guest, whose history lasts as long as their cookie. */
  readonly isAnonymous?: boolean | null;
  readonly siteRole?: string | null;
}

export interface Visit {
  readonly actor?: Actor;
  /** Set-Cookie headers that the response must carry. */
  readonly cookies: readonly string[];
}

export type Login = Required<Visit>;

export interface Accounts {
  /** For pages, which cannot set cookies. */
  actorOf(headers: Headers): Promise<Actor | undefined>;
  /** Also renews the session. */
  visit(headers: Headers): Promise<Visit>;
  admitGuest(): Promise<Login>;
  /** For someone who has proved who they are in another way, as by a link. */
  admit(userId: string): Promise<Login>;
  /** Undefined where the address or the password is wrong. */
  signIn(email: string, password: string, rememberMe: boolean): Promise<Login | undefined>;
  signOut(headers: Headers): Promise<Visit>;
  hash(password: string): Promise<string>;
}

/** The most that browsers allow, since a guest has nothing else. */
const SESSION_SECONDS = 400 * 24 * 60 * 60;

/** Hashing shares Node's four threads with file I/O, which a rush of sign-ins would stall. */
const HASHES_AT_ONCE = 2;

// better-auth's own routes are not mounted, so this is reached from the server's code alone.
const admit = createAuthEndpoint(
  "/admit",
  { method: "POST", body: z.object({ userId: z.string() }) },
  async (call) => {
    const { internalAdapter } = call.context;
    const user = await internalAdapter.findUserById(call.body.userId);
    if (!user) throw new Error("There is no such user to admit.");
    await setSessionCookie(call, { user, session: await internalAdapter.createSession(user.id) });
    return { user };
  },
);

function loginOf(made: { response: { user: Actor }; headers: Headers }): Login {
  return { actor: made.response.user, cookies: made.headers.getSetCookie() };
}

export function openAccounts(db: Database, secret: string, { address }: Settings): Accounts {
  const hashing = new Semaphore(HASHES_AT_ONCE);
  const hash = (password: string): Promise<string> =>
    hashing.runExclusive(() => hashPassword(password));
  const { api } = betterAuth({
    database: prismaAdapter(db, { provider: "sqlite" }),
    secret,
    baseURL: address,
    session: { expiresIn: SESSION_SECONDS },
    user: { additionalFields: { siteRole: { type: "string", required: false, input: false } } },
    emailAndPassword: {
      enabled: true,
      password: { hash, verify: (stored) => hashing.runExclusive(() => verifyPassword(stored)) },
    },
    advanced: { cookiePrefix: "backpointer", useSecureCookies: address.startsWith("https:") },
    logger: { level: "error" },
    telemetry: { enabled: false },
    plugins: [anonymous({ generateName: () => "Guest" }), { id: "admit", endpoints: { admit } }],
  });
  return {
    hash,
    async actorOf(headers) {
      return (await api.getSession({ headers, query: { disableRefresh: true } }))?.user;
    },
    async visit(headers) {
      const found = await api.getSession({ headers, returnHeaders: true });
      return { actor: found.response?.user, cookies: found.headers.getSetCookie() };
    },
    admitGuest: async () => loginOf(await api.signInAnonymous({ returnHeaders: true })),
    admit: async (userId) => loginOf(await api.admit({ body: { userId }, returnHeaders: true })),
    async signIn(email, password, rememberMe) {
      try {
        // The guest's cookie is not passed on, or better-auth would delete their history unasked.
        const body = { email, password, rememberMe };
        return loginOf(await api.signInEmail({ body, returnHeaders: true }));
      } catch (error) {
        if (isAPIError(error) && error.statusCode < 500) return undefined;
        throw error;
      }
    },
    async signOut(headers) {
      const ended = await api.signOut({ headers, returnHeaders: true });
      return { cookies: ended.headers.getSetCookie() };
    },
  };
}

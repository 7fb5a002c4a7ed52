import { betterAuth } from "better-auth/minimal";
import { prismaAdapter } from "better-auth/adapters/prisma";
import { anonymous } from "better-auth/plugins/anonymous";
import type { Database } from "./database";
import type { Settings } from "./settings";

/** Whoever is making a request. */
export interface Actor {
  readonly id: string;
}

export interface Visit {
  readonly actor?: Actor;
  /** Set-Cookie headers that the response must carry. */
  readonly cookies: readonly string[];
}

export interface Accounts {
  /** For pages, which cannot set cookies. */
  actorOf(headers: Headers): Promise<Actor | undefined>;
  /** Also renews the session. */
  visit(headers: Headers): Promise<Visit>;
  admitGuest(): Promise<Required<Visit>>;
}

/** A guest's history lasts as long as their cookie, and this is the most that browsers allow. */
const SESSION_SECONDS = 400 * 24 * 60 * 60;

export function openAccounts(db: Database, secret: string, settings: Settings): Accounts {
  const baseURL = settings.publicUrl ?? `http://localhost:${settings.port}`;
  const { api } = betterAuth({
    database: prismaAdapter(db, { provider: "sqlite" }),
    secret,
    baseURL,
    session: { expiresIn: SESSION_SECONDS },
    advanced: { cookiePrefix: "backpointer", useSecureCookies: baseURL.startsWith("https:") },
    telemetry: { enabled: false },
    plugins: [anonymous({ generateName: () => "Guest" })],
  });
  return {
    async actorOf(headers) {
      const session = await api.getSession({ headers, query: { disableRefresh: true } });
      return session ? { id: session.user.id } : undefined;
    },
    async visit(headers) {
      const found = await api.getSession({ headers, returnHeaders: true });
      const actor = found.response ? { id: found.response.user.id } : undefined;
      return { actor, cookies: found.headers.getSetCookie() };
    },
    async admitGuest() {
      const made = await api.signInAnonymous({ returnHeaders: true });
      return { actor: { id: made.response.user.id }, cookies: made.headers.getSetCookie() };
    },
  };
}

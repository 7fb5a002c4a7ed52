import path from "node:path";
import { z } from "zod";
import { parseInput } from "../problem/input";

const PORT_RANGE = "must be a whole number from 0 to 65535";

const environment = z
  .object({
    PORT: z.coerce
      .number(PORT_RANGE)
      .int(PORT_RANGE)
      .min(0, PORT_RANGE)
      .max(65535, PORT_RANGE)
      .default(3000),
    BACKPOINTER_HOST: z.string().default("127.0.0.1"),
    BACKPOINTER_DATA: z.string().default("data"),
    BACKPOINTER_URL: z
      .url({ protocol: /^https?$/, error: "must begin with http:// or https://" })
      .optional(),
    BACKPOINTER_SMTP: z
      .url({ protocol: /^smtps?$/, error: "must begin with smtp:// or smtps://" })
      .optional(),
    BACKPOINTER_MAIL_FROM: z.email("must be an email address").optional(),
  })
  .refine((set) => !set.BACKPOINTER_SMTP || set.BACKPOINTER_MAIL_FROM, {
    path: ["BACKPOINTER_MAIL_FROM"],
    error: "must be set where BACKPOINTER_SMTP is",
  });

export interface Settings {
  readonly port: number;
  readonly host: string;
  readonly dataFolder: string;
  /** Where people reach the site. Every link is built on it, and never on a request's Host. */
  readonly address: string;
  readonly mail?: { readonly server: string; readonly from: string };
}

export function readSettings(variables: Readonly<Record<string, string | undefined>>): Settings {
  const set = parseInput(
    environment,
    Object.fromEntries(Object.entries(variables).filter(([, value]) => value)),
  );
  const { PORT: port, BACKPOINTER_HOST: host } = set;
  const { BACKPOINTER_SMTP: server, BACKPOINTER_MAIL_FROM: from } = set;
  const listenedOn = `http://${host.includes(":") ? `[${host}]` : host}:${port}`;
  return {
    port,
    host,
    dataFolder: path.resolve(set.BACKPOINTER_DATA),
    address: set.BACKPOINTER_URL ? new URL(set.BACKPOINTER_URL).origin : listenedOn,
    mail: server && from ? { server, from } : undefined,
  };
}

/** Whether links lead nowhere on any other device, such as a student's phone. */
export function isLocalOnly({ address }: Settings): boolean {
  return /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(new URL(address).hostname);
}

import path from "node:path";
import { z } from "zod";
import { parseInput } from "../problem/input";

const PORT_RANGE = "must be a whole number from 0 to 65535";

const environment = z.object({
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
});

export interface Settings {
  readonly port: number;
  readonly host: string;
  readonly dataFolder: string;
  /** The address at which people reach the site, where it is not the one listened on. */
  readonly publicUrl?: string;
}

export function readSettings(variables: Readonly<Record<string, string | undefined>>): Settings {
  const set = Object.fromEntries(Object.entries(variables).filter(([, value]) => value));
  const { PORT, BACKPOINTER_HOST, BACKPOINTER_DATA, BACKPOINTER_URL } = parseInput(
    environment,
    set,
  );
  return {
    port: PORT,
    host: BACKPOINTER_HOST,
    dataFolder: path.resolve(BACKPOINTER_DATA),
    publicUrl: BACKPOINTER_URL,
  };
}

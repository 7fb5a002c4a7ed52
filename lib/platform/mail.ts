import { createTransport } from "nodemailer";
import type { Settings } from "./settings";

export interface Mailer {
  /** Plain text only, so that nothing a user wrote can become markup. */
  send(mail: { to: string; subject: string; text: string }): Promise<void>;
}

/** Whether sending failed on the recipient's address, with the server itself in order. */
export const isAddressRefused = (error: unknown): boolean =>
  error instanceof Error && "command" in error && error.command === "RCPT TO";

const TIMEOUT_MS = 10_000;

export function openMailer({ server, from }: NonNullable<Settings["mail"]>): Mailer {
  const transport = createTransport({
    url: server,
    connectionTimeout: TIMEOUT_MS,
    greetingTimeout: TIMEOUT_MS,
    socketTimeout: TIMEOUT_MS,
  });
  return {
    async send({ to, ...mail }) {
      await transport.sendMail({
        ...mail,
        from: { name: "Backpointer", address: from },
        to: { name: "", address: to },
      });
    },
  };
}

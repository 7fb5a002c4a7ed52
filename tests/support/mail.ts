import { once } from "node:events";
import { text } from "node:stream/consumers";
import { SMTPServer } from "smtp-server";
import { onTestFinished } from "vitest";

export const SPENT = "has been used already, or has expired";

/** The token of the one link in a text. */
export const tokenIn = (text) => text.match(/\/link\/([\w-]+)/)[1];

/** What someone types to make an account. */
export const person = (name) => ({ name, email: `${name}@example.edu`, password: "long enough" });

const unquoted = (body) =>
  decodeURIComponent(body.replaceAll("=\r\n", "").replace(/=(?=[0-9A-F]{2})/g, "%"));

/** A real SMTP server on a free loopback port. It refuses addresses that begin with "gone". */
export async function mailServer() {
  const inbox = [];
  const server = new SMTPServer({
    disabledCommands: ["AUTH", "STARTTLS"],
    disableReverseLookup: true,
    onRcptTo: ({ address }, _, done) =>
      done(address.startsWith("gone") ? new Error("No such mailbox") : undefined),
    async onData(stream, { envelope }, done) {
      inbox.push({ to: envelope.rcptTo[0].address, text: unquoted(await text(stream)) });
      done();
    },
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => new Promise((resolve) => server.close(resolve)));
  const variables = {
    BACKPOINTER_SMTP: `smtp://127.0.0.1:${server.server.address().port}`,
    BACKPOINTER_MAIL_FROM: "course@example.edu",
    BACKPOINTER_URL: "https://nlp.example.edu",
  };
  return { inbox, variables };
}

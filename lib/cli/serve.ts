import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import next from "next";
import { setUpLink } from "../classroom/people/administration";
import { keepUp } from "../classroom/upkeep";
import { prepareDataFolder } from "../platform/data-folder";
import { readSettings } from "../platform/settings";
import { currentSite } from "../platform/site";
import { InputError } from "../problem/input";
import { print } from "./output";

const UPKEEP_MS = 60_000;

export async function serve(root: string): Promise<void> {
  const { port, host, dataFolder } = readSettings(process.env);
  prepareDataFolder(dataFolder, root);

  Object.assign(process.env, { NODE_ENV: "production", BACKPOINTER_DATA: dataFolder });
  const app = next({ dir: root, dev: false });
  await app.prepare();
  const handle = app.getRequestHandler();
  const server = createServer((request, response) => void handle(request, response));
  await once(server.listen(port, host), "listening").catch((error: NodeJS.ErrnoException) => {
    if (error.code !== "EADDRINUSE") throw error;
    throw new InputError(
      `Port ${port} is in use. Choose another, as in: PORT=${port + 1} npm start`,
    );
  });

  // Port 0 asks for any free one, and links need to know which it was.
  process.env.PORT = String((server.address() as AddressInfo).port);
  const site = currentSite();
  const link = await setUpLink(site);
  print(
    "",
    `Backpointer is running at ${site.settings.address}`,
    `Its data is in ${dataFolder}`,
    ...(link ? ["", "To run courses, open this link and become its administrator:", link] : []),
  );
  setInterval(() => void keepUp(site).catch(console.error), UPKEEP_MS);
}

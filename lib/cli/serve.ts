import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import next from "next";
import { prepareDataFolder } from "../platform/data-folder";
import { readSettings } from "../platform/settings";
import { InputError } from "../problem/input";
import { print } from "./output";

export async function serve(root: string): Promise<void> {
  const { port, host, dataFolder, publicUrl } = readSettings(process.env);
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

  const shownHost = host.includes(":") ? `[${host}]` : host;
  const address = `http://${shownHost}:${(server.address() as AddressInfo).port}`;
  print("", `Backpointer is running at ${publicUrl ?? address}`, `Its data is in ${dataFolder}`);
}

import { NotFoundError } from "../classroom/errors";
import { prepareDataFolder } from "../platform/data-folder";
import { readSettings } from "../platform/settings";
import { openSite, type Site } from "../platform/site";
import { InputError } from "../problem/input";

/** Runs a command on the data folder, whether or not the server is running too. */
export async function withSite(root: string, run: (site: Site) => Promise<unknown>): Promise<void> {
  const settings = readSettings(process.env);
  prepareDataFolder(settings.dataFolder, root);
  const site = openSite(settings);
  try {
    await run(site);
  } catch (error) {
    throw error instanceof NotFoundError ? new InputError(error.message) : error;
  } finally {
    await site.close();
  }
}

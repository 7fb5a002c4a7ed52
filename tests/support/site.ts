import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { onTestFinished } from "vitest";
import { prepareDataFolder } from "@/lib/platform/data-folder";
import { readSettings } from "@/lib/platform/settings";
import { openSite } from "@/lib/platform/site";

export function scratchFolder() {
  const folder = mkdtempSync(path.join(tmpdir(), "backpointer-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** A site on a database of its own, with one guest, and a clock that moves only when told to. */
export async function testSite(variables = {}) {
  const folder = scratchFolder();
  prepareDataFolder(folder, process.cwd());
  let time = Date.parse("2026-03-02T09:00Z");
  const settings = readSettings({ BACKPOINTER_DATA: folder, ...variables });
  const site = openSite(settings, () => new Date(time));
  onTestFinished(() => site.db.$disconnect());
  const newGuest = async () => (await site.accounts.admitGuest()).actor;
  return {
    site,
    folder,
    newGuest,
    actor: await newGuest(),
    wait: (minutes) => void (time += minutes * 60_000),
    setClock: (instant) => void (time = +new Date(instant)),
  };
}

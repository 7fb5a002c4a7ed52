import { existsSync } from "node:fs";
import { fail, onPath, succeeds } from "./shell.js";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const APT = "apt-get update -q && apt-get install -qy chromium";

/** @returns {Promise<string | undefined>} */
async function findBrowser() {
  const chosen = process.env.CHROMIUM_PATH;
  if (chosen)
    return existsSync(chosen) ? chosen : fail(`CHROMIUM_PATH is ${chosen}, which does not exist.`);
  const { chromium } = await import("@playwright/test");
  return [...NAMES.map(onPath), chromium.executablePath()].find((file) => file && existsSync(file));
}

/** @returns {Promise<string>} */
export async function ensureBrowser() {
  const found = await findBrowser();
  if (found) return found;

  console.log("\n▸ Installing Chromium for the browser tests");
  // The system's package goes first: it can be had where Playwright's own download cannot.
  const apt = process.getuid?.() === 0 ? APT : `sudo -n sh -c "${APT}"`;
  if (!(onPath("apt-get") && succeeds(apt, { env: { DEBIAN_FRONTEND: "noninteractive" } }))) {
    succeeds("playwright install chromium");
  }
  return (
    (await findBrowser()) ??
    fail(
      "The browser tests need Chromium. Install it with `sudo apt-get install chromium` or `npx playwright install chromium`, or set CHROMIUM_PATH.",
    )
  );
}

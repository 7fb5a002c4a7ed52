import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

/** The built product, serving a data folder of its own on a free loopback port. */
export class TestServer {
  folder = mkdtempSync(path.join(tmpdir(), "backpointer-"));
  url = "";
  /** Printed for as long as there is no administrator. */
  setUpLink?: string;
  private child;

  async start() {
    const PORT = this.url ? new URL(this.url).port : "0";
    const env = {
      ...process.env,
      PORT,
      BACKPOINTER_DATA: this.folder,
      BACKPOINTER_HOST: "",
      BACKPOINTER_URL: "",
    };
    this.child = spawn("node", ["bin/backpointer.js", "serve"], {
      env,
      stdio: ["ignore", "pipe", "inherit"],
    });
    // It prints all that it has to say in one write.
    for await (const said of this.child.stdout.iterator({ destroyOnReturn: false })) {
      const [address, link] = String(said).match(/http:\S+/g) ?? [];
      if (!address) continue;
      this.url = address;
      this.setUpLink = link;
      return this;
    }
    throw new Error("The server ended before it printed its address.");
  }

  /** With no warning, as in a crash. */
  async kill() {
    if (this.child.kill("SIGKILL")) await once(this.child, "exit");
  }

  async remove() {
    await this.kill();
    rmSync(this.folder, { recursive: true });
  }
}

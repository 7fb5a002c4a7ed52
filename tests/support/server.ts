import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";

/** The built product, serving a data folder of its own on a free loopback port. */
export class TestServer {
  folder = mkdtempSync(path.join(tmpdir(), "backpointer-"));
  url = "";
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
    for await (const line of createInterface(this.child.stdout)) {
      const [address] = line.match(/http:\S+/) ?? [];
      if (!address) continue;
      this.url = address;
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

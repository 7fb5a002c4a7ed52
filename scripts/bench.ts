import { cpus } from "node:os";
import { benchClassPages } from "./bench/class-pages";
import { benchMarking } from "./bench/marking";

console.log(`On ${cpus()[0].model} with Node ${process.version}\n`);
const figures = { ...benchMarking(), ...(await benchClassPages()) };
if (process.argv.includes("--json")) console.log(JSON.stringify(figures));

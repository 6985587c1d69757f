// Fails if the files or folders of src/ import upward, from screen to screen, or in a circle.
import { readFileSync } from "node:fs";
import { filesUnder } from "../site/files.js";
import { layerFaults } from "./check.js";

const files = filesUnder("src").filter((file) => file.endsWith(".rs"));
const faults = layerFaults(Object.fromEntries(files.map((file) => [file, readFileSync(`src/${file}`, "utf8")])));
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;

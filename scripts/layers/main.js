// Fails if the files or folders of the app or the rules import upward, from screen to screen, or in a circle.
import { readFileSync } from "node:fs";
import { filesUnder } from "../site/files.js";
import { layerFaults } from "./check.js";
import { APP, RULES } from "./plans.js";

for (const [folder, plan] of Object.entries({ src: APP, "crates/rules/src": RULES })) {
  const files = filesUnder(folder).filter((file) => file.endsWith(".rs"));
  const sources = Object.fromEntries(files.map((file) => [file, readFileSync(`${folder}/${file}`, "utf8")]));
  for (const fault of layerFaults(sources, plan)) {
    console.error(`${folder}: ${fault}`);
    process.exitCode = 1;
  }
}

// Fails if a line of source is wider than the limit. Formatters leave long strings, macros and comments alone.
import { readFileSync } from "node:fs";
import { filesUnder } from "./site/files.js";

const LIMIT = 120;
const SOURCE = /\.(rs|ts|js|css|html|sh|toml)$/;

for (const folder of process.argv.slice(2)) {
  for (const path of filesUnder(folder).filter((path) => SOURCE.test(path))) {
    for (const [index, line] of readFileSync(`${folder}/${path}`, "utf8").split("\n").entries()) {
      const width = [...line].length;
      if (width <= LIMIT) continue;
      console.error(`${folder}/${path}:${index + 1}: ${width} columns; the limit is ${LIMIT}`);
      process.exitCode = 1;
    }
  }
}

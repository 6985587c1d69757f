// Packs the built server with the built site beside it, for this kind of machine.
import { execFileSync } from "node:child_process";
import { cpSync, rmSync, writeFileSync } from "node:fs";
import { serverLicences } from "./site/licences.js";

const SERVER = process.env.SERVER ?? "target/release/emberdeep-server";
const OUT = "target/package";

/** @type {(program: string, ...flags: string[]) => string} */
const run = (program, ...flags) => execFileSync(program, flags, { encoding: "utf8" }).trim();

const host = run("rustc", "--print", "host-tuple");
const name = `${run(SERVER, "--version").replace(" ", "-")}-${host}`;
const folder = `${OUT}/${name}`;
rmSync(folder, { recursive: true, force: true });
cpSync(process.env.DIST ?? "dist", `${folder}/site`, { recursive: true, dereference: true });
cpSync(SERVER, `${folder}/emberdeep-server`);
cpSync("docs/server.md", `${folder}/README.md`);
writeFileSync(`${folder}/licenses.txt`, serverLicences(host));
run("tar", "-czf", `${folder}.tar.gz`, "-C", OUT, name);
console.log(`Wrote ${folder}.tar.gz`);

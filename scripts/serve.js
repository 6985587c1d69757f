// Serves a built site with gzip, as a static host would.
//   node scripts/serve.js [--dir dist] [--port 8080] [--lan]
import { existsSync } from "node:fs";
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { staticServer } from "./static-server.js";

const { values } = parseArgs({
  options: {
    dir: { type: "string", default: "dist" },
    port: { type: "string", default: "8080" },
    lan: { type: "boolean", default: false },
  },
});

/** @type {(message: string) => never} */
const stop = (message) => {
  console.error(message);
  process.exit(1);
};

const port = Number(values.port);
if (!Number.isInteger(port) || port < 1 || port > 65535) stop(`"${values.port}" is not a port from 1 to 65535.`);
if (!existsSync(join(values.dir, "index.html"))) stop(`There is no site in ${values.dir}: run \`make build\`.`);

staticServer(values.dir)
  .on("error", (error) => stop(`Cannot serve on port ${port}: ${error.message}. Choose another, as in PORT=8090.`))
  .listen(port, values.lan ? "0.0.0.0" : "127.0.0.1", () => {
    console.log(`Emberdeep is at http://localhost:${port}/`);
    if (!values.lan) return;
    for (const network of Object.values(networkInterfaces()).flat()) {
      if (network?.family === "IPv4" && !network.internal) {
        console.log(`On a phone on the same network: http://${network.address}:${port}/`);
      }
    }
  });

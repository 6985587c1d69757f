// The few commands of W3C WebDriver that a short game needs.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

const PATIENCE_MS = 60_000;

/**
 * Tries until `attempt` returns something, and then returns that.
 * @template T
 * @param {string} what
 * @param {() => Promise<T>} attempt
 * @returns {Promise<NonNullable<T>>}
 */
export async function until(what, attempt) {
  let cause;
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(100)) {
    const result = await attempt().catch((/** @type {unknown} */ error) => void (cause = error));
    if (result) return result;
  }
  throw new Error(`Gave up waiting for ${what}.`, { cause });
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}

/**
 * @param {string} method
 * @param {string} url
 * @param {object} [body]
 */
async function request(method, url, body) {
  const headers = { "Content-Type": "application/json" };
  const response = await fetch(url, { method, body: JSON.stringify(body), headers });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
  return value;
}

export class Session {
  /**
   * @param {string} url
   * @param {string} version the browser's
   */
  constructor(url, version) {
    this.url = url;
    this.version = version;
  }

  /**
   * @param {string} command
   * @param {object} [body]
   */
  post(command, body = {}) {
    return request("POST", `${this.url}/${command}`, body);
  }

  /**
   * @template T
   * @param {() => T} inPage
   * @returns {Promise<T>}
   */
  evaluate(inPage) {
    return this.post("execute/sync", { script: `return (${inPage})()`, args: [] });
  }

  /** @param {string} xpath */
  async click(xpath) {
    await until(`a click on ${xpath}`, async () => {
      const [element] = Object.values(await this.post("element", { using: "xpath", value: xpath }));
      await this.post(`element/${element}/click`);
      return true;
    });
  }

  async screenshot() {
    return Buffer.from(await request("GET", `${this.url}/screenshot`), "base64");
  }
}

/**
 * Starts a driver and its browser for the length of `use`.
 * @param {{ driver: string, capabilities: object }} browser
 * @param {(session: Session) => Promise<void>} use
 */
export async function withSession({ driver, capabilities }, use) {
  const port = await freePort();
  const base = `http://127.0.0.1:${port}`;
  const running = spawn(driver, [`--port=${port}`], { stdio: "ignore" });
  try {
    await once(running, "spawn");
    await until(driver, () => request("GET", `${base}/status`));
    const started = await request("POST", `${base}/session`, { capabilities: { alwaysMatch: capabilities } });
    const session = new Session(`${base}/session/${started.sessionId}`, started.capabilities.browserVersion);
    await use(session).finally(() => request("DELETE", session.url));
  } finally {
    running.kill();
  }
}

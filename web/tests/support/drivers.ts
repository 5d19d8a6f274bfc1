// Playwright drives only its own builds of Firefox and WebKit. These drive the system's, by WebDriver's commands.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { eventually } from "./player";
import { stop } from "./programs";

export interface Driver {
  readonly name: string;
  go(url: string): Promise<unknown>;
  /** Runs the body of a function in the page. */
  run<T>(script: string): Promise<T>;
  act(actions: readonly object[]): Promise<unknown>;
  close(): Promise<void>;
}

interface Session {
  readonly sessionId: string;
  readonly capabilities: { readonly browserVersion: string };
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** Marionette sends each message as its length in bytes, a colon, and JSON. */
async function* messagesFrom(socket: Socket): AsyncGenerator<unknown[]> {
  let bytes = Buffer.alloc(0);
  for await (const chunk of socket) {
    bytes = Buffer.concat([bytes, chunk]);
    for (let colon = bytes.indexOf(":"); colon > 0; colon = bytes.indexOf(":")) {
      const end = colon + 1 + Number(bytes.toString("latin1", 0, colon));
      if (bytes.length < end) break;
      yield JSON.parse(bytes.toString("utf8", colon + 1, end));
      bytes = bytes.subarray(end);
    }
  }
}

/** Debian has no geckodriver, so this speaks Firefox's own protocol, Marionette. */
export async function startFirefox(): Promise<Driver> {
  const port = await freePort();
  const profile = mkdtempSync(join(tmpdir(), "orrery-firefox-"));
  writeFileSync(join(profile, "user.js"), `user_pref("marionette.port", ${port});\n`);
  const child = spawn("firefox-esr", ["--marionette", "--no-remote", "--profile", profile], {
    stdio: "ignore",
  });
  const close = async (): Promise<void> => {
    await stop(child);
    rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
  };
  try {
    const socket = await eventually(async () => {
      const attempt = connect(port, "127.0.0.1");
      await once(attempt, "connect");
      return attempt;
    });
    const messages = messagesFrom(socket);
    await messages.next();
    const send = async <T>(command: string, parameters: object): Promise<T> => {
      const text = JSON.stringify([0, 1, `WebDriver:${command}`, parameters]);
      socket.write(`${Buffer.byteLength(text)}:${text}`);
      const [, , error, result] = (await messages.next()).value;
      if (error) throw new Error(`${command}: ${error.message}`);
      return result;
    };
    const { capabilities } = await send<Session>("NewSession", {});
    return {
      name: `Firefox ${capabilities.browserVersion}`,
      go: (url) => send("Navigate", { url }),
      run: async <T>(script: string) =>
        (await send<{ value: T }>("ExecuteScript", { script, args: [] })).value,
      act: (actions) => send("PerformActions", { actions }),
      close() {
        socket.destroy();
        return close();
      },
    };
  } catch (error) {
    await close();
    throw error;
  }
}

export async function startWebKit(): Promise<Driver> {
  const port = await freePort();
  const child = spawn("WebKitWebDriver", [`--port=${port}`], { stdio: "ignore" });
  const send = async <T>(method: string, path: string, body?: object): Promise<T> => {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  try {
    await eventually(() => send("GET", "status"));
    const { sessionId, capabilities } = await send<Session>("POST", "session", { capabilities: {} });
    const session = `session/${sessionId}`;
    return {
      name: `WebKitGTK ${capabilities.browserVersion}`,
      go: (url) => send("POST", `${session}/url`, { url }),
      run: (script) => send("POST", `${session}/execute/sync`, { script, args: [] }),
      act: (actions) => send("POST", `${session}/actions`, { actions }),
      close: () => send<void>("DELETE", session).finally(() => stop(child)),
    };
  } catch (error) {
    await stop(child);
    throw error;
  }
}

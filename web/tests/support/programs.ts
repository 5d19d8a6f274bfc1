// The programs that tests and benchmarks start: our server, and Chromium.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { type Browser, chromium } from "playwright-core";

const BUILD = process.env.ORRERY_BUILD ?? "../build";
export const ORRERY = join(BUILD, "orrery");
export const SITE = join(BUILD, "site");

export interface Server {
  /** Ends with a slash. */
  readonly url: string;
  stop(): Promise<void>;
}

export interface OrreryServer extends Server {
  readonly port: number;
  /** Its `--data` folder. */
  readonly data: string;
  /** Ends it as a crash would, and keeps its folder for a server that is started on it. */
  kill(): Promise<void>;
  signal(signal: NodeJS.Signals): void;
}

export interface ServerOptions {
  readonly port?: number;
  /** A temporary folder by default, which is removed when the tests end. */
  readonly data?: string;
  /** The address of a PostgreSQL to use instead. */
  readonly database?: string;
  readonly flags?: readonly string[];
}

export async function stop(child: ChildProcess, signal: NodeJS.Signals = "SIGTERM"): Promise<void> {
  if (child.kill(signal)) await once(child, "exit");
}

const temporaryFolders: string[] = [];
process.once("exit", () => {
  for (const folder of temporaryFolders) rmSync(folder, { recursive: true, force: true });
});

function temporaryFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "orrery-data-"));
  temporaryFolders.push(folder);
  return folder;
}

export async function startServer(options: ServerOptions = {}): Promise<OrreryServer> {
  const { port = 0, data = temporaryFolder(), database, flags = [] } = options;
  const store = database ? ["--database", database] : ["--data", data];
  const child = spawn(ORRERY, ["serve", "--port", `${port}`, ...store, ...flags], {
    stdio: ["ignore", "pipe", "pipe"],
  });
  let complaints = "";
  child.stderr.on("data", (text) => {
    complaints += text;
  });
  for await (const line of createInterface(child.stdout)) {
    const [, address] = line.match(/^listening on (\S+)/) ?? [];
    if (!address) continue;
    const url = new URL(address);
    return {
      url: url.href,
      port: Number(url.port),
      data,
      stop: () => stop(child),
      kill: () => stop(child, "SIGKILL"),
      signal: (signal) => void child.kill(signal),
    };
  }
  throw new Error(`orrery serve did not start: ${complaints}`);
}

function chromiumPath(): string {
  const { CHROMIUM, PATH = "" } = process.env;
  const names = CHROMIUM
    ? [CHROMIUM]
    : ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];
  const paths = names.flatMap((name) => PATH.split(delimiter).map((folder) => resolve(folder, name)));
  const found = paths.find((path) => existsSync(path));
  if (!found) throw new Error(`${names.join(" or ")} was not found. CHROMIUM names the browser to use.`);
  return found;
}

/** The rest of the page is drawn far more cheaply without the emulated GPU. */
const ONLY_WEBGL_EMULATED = ["--disable-gpu-compositing", "--disable-gpu-rasterization"];

export const startChromium = (flags: readonly string[] = []): Promise<Browser> =>
  chromium.launch({
    executablePath: chromiumPath(),
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", ...ONLY_WEBGL_EMULATED, ...flags],
  });

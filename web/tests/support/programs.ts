// The programs that tests and benchmarks start: our server, and Chromium.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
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

export async function stop(child: ChildProcess): Promise<void> {
  if (child.kill()) await once(child, "exit");
}

export async function startServer(): Promise<Server> {
  const child = spawn(ORRERY, ["serve", "--port", "0"], { stdio: ["ignore", "pipe", "pipe"] });
  let complaints = "";
  child.stderr.on("data", (text) => {
    complaints += text;
  });
  for await (const line of createInterface(child.stdout)) {
    const [, address] = line.match(/^listening on (\S+)/) ?? [];
    if (address) return { url: new URL(address).href, stop: () => stop(child) };
  }
  throw new Error(`orrery serve did not start: ${complaints}`);
}

function chromiumPath(): string {
  const { CHROMIUM, PATH = "" } = process.env;
  const names = CHROMIUM ? [CHROMIUM] : ["chromium", "chromium-browser", "google-chrome"];
  const paths = names.flatMap((name) => PATH.split(delimiter).map((folder) => resolve(folder, name)));
  const found = paths.find((path) => existsSync(path));
  if (!found) throw new Error(`${names.join(" or ")} was not found. CHROMIUM names the browser to use.`);
  return found;
}

export const startChromium = (flags: readonly string[] = []): Promise<Browser> =>
  chromium.launch({
    executablePath: chromiumPath(),
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", ...flags],
  });

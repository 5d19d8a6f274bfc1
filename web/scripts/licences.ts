// The notices that must travel with the page: its own, and those of all that is bundled into it.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const packageFolder = /^.*node_modules\/(@[^/]+\/)?[^/]+/;

function section(title: string, path: string): string {
  return `${title}\n${"=".repeat(title.length)}\n\n${readFileSync(path, "utf8").trim()}\n`;
}

function packageSection(folder: string): string {
  const manifest = readFileSync(join(folder, "package.json"), "utf8");
  const { name, version, license }: Record<string, string> = JSON.parse(manifest);
  if (!license || license.includes("GPL"))
    throw new Error(`${name} cannot be bundled: its licence is ${license}`);
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  if (!file) throw new Error(`${name} is bundled, but has no licence file`);
  return section(`${name} ${version}`, join(folder, file));
}

export function licences(sources: string[]): string {
  const folders = new Set(sources.flatMap((source) => source.match(packageFolder)?.[0] ?? []));
  return [
    section("Orrery", "../LICENSE"),
    ...[...folders].sort().map(packageSection),
    section("wasi-libc", "scripts/wasi-libc.txt"),
  ].join("\n\n");
}

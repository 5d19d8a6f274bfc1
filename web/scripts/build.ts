// Usage, from web/: build WASM_FILE SITE_FOLDER C_FILE
// Writes the page twice: as static files, and as C for the server.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, parse } from "node:path";
import { bundle, outputOf } from "./bundle";
import { embed } from "./embed";
import { asServed, finishHtml, markRelease } from "./html";
import { licences } from "./licences";
import { appManifest, iconFile, releaseOf, serviceWorker } from "./offline";
import { hashedFile, type SiteFile, textFile } from "./site";

const puzzleFile = (game: string): SiteFile =>
  hashedFile(`puzzles-${game}.txt`, readFileSync(`puzzles/${game}.txt`));

const NETWORKS = "../src/engine/networks";

const networkFiles = (): [game: string, file: SiteFile][] =>
  readdirSync(NETWORKS)
    .filter((name) => name.endsWith(".nnue"))
    .map((name) => [parse(name).name, hashedFile(name, readFileSync(join(NETWORKS, name)))]);

// Each file is built after those that it names, so that a change reaches every hash that depends on it.
async function buildSite(wasmPath: string): Promise<SiteFile[]> {
  const wasm = hashedFile("orrery.wasm", readFileSync(wasmPath));
  const networks = networkFiles();
  const workerBundle = await bundle("src/core/worker.ts", {
    WASM_URL: wasm.name,
    NETWORK_URLS: Object.fromEntries(networks.map(([game, file]) => [game, file.name])),
  });
  const worker = outputOf(workerBundle, "worker.js");
  const [spherical, space] = [puzzleFile("spherical"), puzzleFile("space")];
  const main = await bundle("src/main.tsx", {
    WASM_URL: wasm.name,
    WORKER_URL: worker.name,
    SPHERICAL_PUZZLES_URL: spherical.name,
    SPACE_PUZZLES_URL: space.name,
  });
  const linked = {
    "main.js": outputOf(main, "main.js"),
    "main.css": outputOf(main, "main.css"),
    "icon.svg": iconFile("icon.svg"),
    "apple-touch.png": iconFile("apple-touch.png"),
  };
  const { manifest, icons } = appManifest();
  const files = [
    wasm,
    worker,
    spherical,
    space,
    ...networks.map(([, file]) => file),
    ...Object.values(linked),
    manifest,
    ...icons,
    textFile("licences.txt", licences([...main.sources, ...workerBundle.sources])),
  ];
  const index = finishHtml(readFileSync("index.html", "utf8"), linked, wasm);
  const release = releaseOf(files, index);
  return [...files, textFile("index.html", markRelease(index, release.id)), await serviceWorker(release)];
}

async function run([wasmPath, siteFolder, cFile]: string[]): Promise<void> {
  if (!wasmPath || !siteFolder || !cFile) throw new Error("usage: build WASM_FILE SITE_FOLDER C_FILE");
  const files = await buildSite(wasmPath);
  rmSync(siteFolder, { recursive: true, force: true });
  mkdirSync(siteFolder, { recursive: true });
  for (const file of files) writeFileSync(join(siteFolder, file.name), file.bytes);
  writeFileSync(cFile, embed(files.map(asServed)));
}

run(process.argv.slice(2)).catch((error: Error) => {
  console.error(`The page could not be built: ${error.message}`);
  process.exitCode = 1;
});

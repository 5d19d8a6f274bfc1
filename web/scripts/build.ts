// Usage, from web/: build WASM_FOLDER SITE_FOLDER C_FILE
// Writes the page twice: as static files, and as C for the server.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, parse } from "node:path";
import { type Bundle, bundle } from "./bundle";
import { cSource } from "./c-source";
import { catalogues } from "./catalogues";
import { asServed, EMBED_PAGE, finishHtml, markRelease } from "./html";
import { licences } from "./licences";
import { appManifest, iconFile, releaseOf, serviceWorker } from "./offline";
import { previewPictures } from "./previews";
import { hashedFile, type SiteFile, textFile } from "./site";

/** The files of a folder that has one for each game, by the game's name. */
const filesByGame = (folder: string, extension: string, prefix = ""): Map<string, SiteFile> =>
  new Map(
    readdirSync(folder)
      .filter((name) => name.endsWith(extension))
      .map((name) => [parse(name).name, hashedFile(prefix + name, readFileSync(join(folder, name)))]),
  );

const urlsOf = (files: ReadonlyMap<string, SiteFile>): Record<string, string> =>
  Object.fromEntries([...files].map(([game, { name }]) => [game, name]));

// Each file is built after those that it names, so that a change reaches every hash that depends on it.
async function buildSite(wasmFolder: string): Promise<SiteFile[]> {
  const wasmFile = (name: string): SiteFile => hashedFile(name, readFileSync(join(wasmFolder, name)));
  const [rules, engine] = [wasmFile("rules.wasm"), wasmFile("engine.wasm")];
  const networks = filesByGame("../src/engine/eval/networks", ".nnue");
  const worker = await bundle("src/core/worker.ts", {
    ENGINE_URL: engine.name,
    NETWORK_URLS: urlsOf(networks),
  });
  const puzzles = filesByGame("puzzles", ".txt", "puzzles-");
  const withdrawn = filesByGame("puzzles/withdrawn", ".txt", "withdrawn-");
  const openings = filesByGame("openings", ".txt", "openings-");
  const pictures = filesByGame("pictures", ".webp");
  const constants = {
    RULES_URL: rules.name,
    WORKER_URL: worker.script.name,
    PUZZLE_URLS: urlsOf(puzzles),
    WITHDRAWN_URLS: urlsOf(withdrawn),
    OPENING_URLS: urlsOf(openings),
    PICTURE_URLS: urlsOf(pictures),
  };
  const bundleWith = (CATALOGUES: object): Promise<Bundle> =>
    bundle("src/start.ts", { ...constants, CATALOGUES }, "src/main.tsx");
  // The catalogues are divided as the code is, which only a trial can tell.
  const { firstSources } = await bundleWith({});
  const languages = [...catalogues(new Set(firstSources.map((path) => join("web", path))))];
  const main = await bundleWith(
    Object.fromEntries(
      languages.map(([code, { name, first, rest }]) => [code, { name, first: first.name, rest: rest.name }]),
    ),
  );
  if (!main.styles) throw new Error("bundling made no style sheet");
  const common = { "main.js": main.script, "main.css": main.styles, "icon.svg": iconFile("icon.svg") };
  const linked = { ...common, "apple-touch.png": iconFile("apple-touch.png") };
  const { manifest, icons } = appManifest();
  const files = [
    rules,
    engine,
    worker.script,
    ...main.chunks,
    ...puzzles.values(),
    ...withdrawn.values(),
    ...openings.values(),
    ...pictures.values(),
    ...networks.values(),
    ...languages.flatMap(([, { first, rest }]) => [first, rest]),
    ...Object.values(linked),
    manifest,
    ...icons,
    textFile("licences.txt", licences([...main.sources, ...worker.sources])),
  ];
  const index = finishHtml(readFileSync("index.html", "utf8"), linked, rules, main.needed);
  const release = releaseOf(files, index);
  return [
    ...files,
    textFile("index.html", markRelease(index, release.id)),
    // It is no part of the offline copy, which would refuse a release if the host added something to this page.
    textFile(EMBED_PAGE, finishHtml(readFileSync(EMBED_PAGE, "utf8"), common, rules, main.needed)),
    await serviceWorker(release),
  ];
}

async function run([wasmFolder, siteFolder, cFile]: string[]): Promise<void> {
  if (!wasmFolder || !siteFolder || !cFile) throw new Error("usage: build WASM_FOLDER SITE_FOLDER C_FILE");
  const files = await buildSite(wasmFolder);
  rmSync(siteFolder, { recursive: true, force: true });
  mkdirSync(siteFolder, { recursive: true });
  for (const file of files) writeFileSync(join(siteFolder, file.name), file.bytes);
  writeFileSync(cFile, cSource([...files.map(asServed), ...previewPictures()]));
}

run(process.argv.slice(2)).catch((error: Error) => {
  console.error(`The page could not be built: ${error.message}`);
  process.exitCode = 1;
});

import { basename } from "node:path";
import { build } from "esbuild";
import { hashedFile, type SiteFile } from "./site";

// Firefox has had module workers since 114. Safari has had the SIMD that our WASM needs since 16.4.
const browsers = ["safari15", "ios15", "chrome97", "firefox114"];

export interface Bundle {
  /** By plain name, such as "main.js". */
  files: Map<string, SiteFile>;
  /** The paths of the sources that went into them. */
  sources: string[];
}

/** Bundles one entry, in which each of `constants` is a global. */
export async function bundle(entry: string, constants: Record<string, unknown>): Promise<Bundle> {
  const { outputFiles, metafile } = await build({
    entryPoints: [entry],
    define: Object.fromEntries(
      Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]),
    ),
    target: browsers,
    format: "esm",
    bundle: true,
    minify: true,
    legalComments: "none", // licences.txt has them in full
    loader: { ".svg": "dataurl" },
    metafile: true,
    outdir: "site",
    write: false,
    logLevel: "warning",
  });
  const files = new Map<string, SiteFile>();
  for (const { path, contents } of outputFiles)
    files.set(basename(path), hashedFile(basename(path), Buffer.from(contents)));
  return { files, sources: Object.keys(metafile.inputs) };
}

export function outputOf({ files }: Bundle, plainName: string): SiteFile {
  const file = files.get(plainName);
  if (!file) throw new Error(`bundling made no ${plainName}`);
  return file;
}

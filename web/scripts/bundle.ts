import { readFile } from "node:fs/promises";
import { basename, parse, relative, resolve } from "node:path";
import { build, type Metafile, type Plugin } from "esbuild";
import { fingerprint, hashedFile, type SiteFile } from "./site";

// The style sheets need Chrome 117 and Firefox 121. Safari has had the SIMD that our WASM needs since 16.4.
const browsers = ["safari15", "ios15", "chrome117", "firefox121"];

export interface Bundle {
  readonly script: SiteFile;
  /** The styles of the script and of all its chunks. */
  readonly styles?: SiteFile;
  readonly chunks: readonly SiteFile[];
  /** The names of the chunks without which the script cannot start. */
  readonly needed: readonly string[];
  /** The paths of the sources that went into it. */
  readonly sources: readonly string[];
  /** Those among them that are in the script or a needed chunk. */
  readonly firstSources: readonly string[];
}

/** esbuild's hash covers all that a chunk imports. Ours has the shape by which service workers know a file. */
const CHUNK_NAME = /([\w-]+)\.chunk-[A-Z0-9]{8}\.js/g;
const withOurNames = (text: string): string =>
  text.replace(CHUNK_NAME, (whole, name) => `${name}-${fingerprint(Buffer.from(whole))}.js`);

/** The outputs that those given import at once, with themselves. */
function withStaticImports({ outputs }: Metafile, roots: readonly string[]): string[] {
  const found = new Set(roots);
  for (const path of found) {
    for (const { path: imported, kind } of outputs[path]?.imports ?? [])
      if (kind === "import-statement") found.add(imported);
  }
  return [...found];
}

/**
 * The entry imports `main`, which imports the later parts. esbuild makes a chunk for each combination of importers,
 * which would cut what the page starts with into dozens of requests. If every later part also imports `main`, all
 * that `main` needs stays in one. Each also waits for the rest of the player's language.
 */
const laterParts = (entry: string, main: string): Plugin => ({
  name: "later-parts",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^\./ }, ({ kind, path, resolveDir, importer }) =>
      kind === "dynamic-import" && importer !== resolve(entry)
        ? { path: relative(".", resolve(resolveDir, path)), namespace: "later" }
        : undefined,
    );
    onLoad({ filter: /./, namespace: "later" }, ({ path }) => ({
      contents: `import "./${main}"; export * from "./${path}";`,
      resolveDir: ".",
    }));
    onLoad({ filter: /\.tsx?$/, namespace: "file" }, async ({ path }) => {
      const source = await readFile(path, "utf8");
      const waiting = source.replace(
        /(?<!typeof )\bimport\("\.[^"]+"\)/g,
        "restOfCatalogue().then(() => $&)",
      );
      if (waiting === source || path === resolve(entry)) return undefined;
      const from = JSON.stringify(resolve("src/core/language"));
      return { contents: `${waiting}\nimport { restOfCatalogue } from ${from};`, loader: "default" };
    });
  },
});

/** Bundles one entry, in which each of `constants` is a global. Each `import()` begins a chunk, and that of `main` is needed at once. */
export async function bundle(
  entry: string,
  constants: Record<string, unknown>,
  main?: string,
): Promise<Bundle> {
  const { outputFiles, metafile } = await build({
    entryPoints: [entry],
    define: Object.fromEntries(
      Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]),
    ),
    target: browsers,
    format: "esm",
    bundle: true,
    splitting: true,
    plugins: main ? [laterParts(entry, main)] : [],
    chunkNames: "[name].chunk-[hash]",
    minify: true,
    legalComments: "none", // licences.txt has them in full
    // Every other style sheet is in the first download. A lazy one comes with its chunk, which applies it.
    loader: { ".svg": "dataurl", ".lazy.css": "text" },
    metafile: true,
    outdir: "site",
    write: false,
    logLevel: "warning",
  });
  const texts = new Map(
    outputFiles.map(({ path, text }) => [basename(path), Buffer.from(withOurNames(text))]),
  );
  const { name } = parse(entry);
  const [script, styles] = [`${name}.js`, `${name}.css`].map((plainName) => {
    const bytes = texts.get(plainName);
    return bytes && hashedFile(plainName, bytes);
  });
  if (!script) throw new Error(`bundling made no ${name}.js`);
  const chunks = [...texts]
    .filter(([each]) => each.match(CHUNK_NAME))
    .map(([each, bytes]) => ({ name: withOurNames(each), bytes, immutable: true }));
  const { outputs, inputs } = metafile;
  const mains = Object.keys(outputs).filter((path) => main && outputs[path]?.entryPoint === main);
  const first = withStaticImports(metafile, [`site/${name}.js`, ...mains]);
  const needed = first.slice(1).map((path) => withOurNames(basename(path)));
  const firstSources = first.flatMap((path) => Object.keys(outputs[path]?.inputs ?? {}));
  return { script, styles, chunks, needed, sources: Object.keys(inputs), firstSources };
}

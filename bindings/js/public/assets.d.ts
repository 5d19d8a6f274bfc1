// build.sh puts these files into the bundle, so that no program has to find or serve them.
declare module "engine.wasm" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

/** The games that have a network. */
declare const NETWORKS: readonly string[];

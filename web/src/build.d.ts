// The build defines these. Each is relative to the page.
declare const WASM_URL: string;
/** For the games that have one. Only the worker knows these. */
declare const NETWORK_URLS: Readonly<Record<string, string>>;
declare const WORKER_URL: string;
declare const SPHERICAL_PUZZLES_URL: string;
declare const SPACE_PUZZLES_URL: string;

declare module "*.css";

// The build defines these. Each is relative to the page.
declare const RULES_URL: string;
/** Only the worker knows this, and the networks of the games that have one. */
declare const ENGINE_URL: string;
declare const NETWORK_URLS: Readonly<Record<string, string>>;
declare const WORKER_URL: string;
/** By game, for those that have a file in web/puzzles/, web/openings/ or web/pictures/. */
declare const PUZZLE_URLS: Readonly<Record<string, string>>;
declare const WITHDRAWN_URLS: Readonly<Record<string, string>>;
declare const OPENING_URLS: Readonly<Record<string, string>>;
declare const PICTURE_URLS: Readonly<Record<string, string>>;
/** By language, for each file of locales/ but English. */
declare const CATALOGUES: Readonly<Record<string, { name: string; first: string; rest: string }>>;

declare module "*.lazy.css" {
  const text: string;
  export default text;
}
declare module "*.css";

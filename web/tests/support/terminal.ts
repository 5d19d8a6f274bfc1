import { execFileSync } from "node:child_process";
import { ORRERY } from "./programs";

/** What a command prints, given this input. */
export const orrery = (input: string, ...words: string[]): string =>
  execFileSync(ORRERY, words, { input, stdio: "pipe" }).toString();

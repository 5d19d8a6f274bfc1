// Fetches the player's language before the rest of the page runs, whose modules speak as they load. So nothing that
// this file imports may say anything.
import { startLanguage } from "./core/language";
import { isEmbedded } from "./state/browser/embedded";
import { SETTINGS_KEY } from "./state/storage/stored-keys";

function chosenLanguage(): unknown {
  if (isEmbedded) return /\/lang=(\w+)/.exec(location.hash)?.[1];
  try {
    return JSON.parse(localStorage.getItem(SETTINGS_KEY) ?? "{}").language;
  } catch {
    return undefined; // blocked, or damaged
  }
}

void startLanguage(chosenLanguage()).then(() => import("./main"));

// Safari clears a site's storage after a week without a visit, unless the site is installed as an app.
import { t } from "../../core/messages";
import { isReadable, loadGames } from "../game/saved-games";
import { notify } from "../notices";
import { linkTo } from "../router";
import { changeSettings, settings } from "../settings";
import { hasUnsaved, mayBeCleared, readStored } from "./storage";

// Verbatim: a media query.
const isInstalled = (): boolean => matchMedia("(display-mode: standalone)").matches;

/** Tells the player once, and only when there is a game or a puzzle rating to lose. Call it where there is no board to shift. */
export function adviseBackup(): void {
  if (settings.peek().backupAdvised || !mayBeCleared() || isInstalled() || hasUnsaved()) return;
  const hasGame = loadGames().some((game) => isReadable(game) && game.events.length > 0);
  if (!hasGame && readStored("orrery.attempts") === null) return;
  changeSettings({ backupAdvised: true });
  notify(t("This browser may clear your games. Install Orrery as an app, or take a backup."), "this-screen", {
    label: t("Back up"),
    address: linkTo("backup"),
  });
}

import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/translated.css";
import "./views/view.css";
import { effect } from "@preact/signals";
import { fetchLibrary } from "orrery-chess/library";
import { render } from "preact";
import { t } from "./core/messages";
import { App } from "./screens/app";
import { acceptDrops } from "./screens/import/drops";
import { ErrorScreen } from "./screens/parts/error-screen";
import { lazy } from "./screens/parts/lazy";
import { dropSecondTaps } from "./screens/parts/second-tap";
import { isEmbedded } from "./state/browser/embedded";
import { keepForOffline } from "./state/browser/updates";
import { messageOf } from "./state/notices";
import { hasServer } from "./state/online/has-server";
import { identity } from "./state/online/identity";
import { isSeatKey, loadSeats } from "./state/online/seats";
import { settings } from "./state/settings";

/** The offline copy would compete with the first move for a slow line. */
const OFFLINE_DELAY_MS = 3000;

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

function applyTheme(): void {
  const { theme } = settings.value;
  const page = document.documentElement;
  page.dataset.theme = theme !== "system" ? theme : systemIsDark.matches ? "dark" : "light";
  // An installed app's title bar takes this colour.
  const colour = getComputedStyle(page).getPropertyValue("--page");
  document.querySelector('meta[name="theme-color"]')?.setAttribute("content", colour);
}
effect(applyTheme);
systemIsDark.addEventListener("change", applyTheme);

function watchChallenges(): void {
  if (loadSeats().some(({ waiting }) => waiting))
    import("./state/online/challenges").then(
      ({ watchWaitingSeats }) => watchWaitingSeats(),
      () => undefined,
    );
}

/** Only a member, or a guest who waits for a game, needs that part of the page on every screen. */
function watchOwnAffairs(): void {
  effect(() => {
    if (identity.value.member || identity.value.isWaiting)
      import("./state/online/mine").catch(() => undefined);
  });
}

function startApp(): void {
  render(<App />, root);
  acceptDrops();
  if (hasServer) {
    watchChallenges();
    addEventListener("storage", ({ key }) => isSeatKey(key) && watchChallenges());
    watchOwnAffairs();
    // The language may have changed.
    if (settings.value.alerts)
      import("./state/online/alert-words").then(
        ({ leaveAlertWords }) => leaveAlertWords(),
        () => undefined,
      );
  }
}

function showFailure(error: unknown): void {
  const detail =
    error instanceof WebAssembly.CompileError
      ? t(
          "Reload the page. If that does not help, this browser is too old: Orrery needs Safari 16.4, Chrome 117 or Firefox 121.",
        )
      : `${messageOf(error)} ${t("Check your connection and reload.")}`;
  // The error screen links to other screens, which an embedded board does not have.
  if (isEmbedded) render(<p class="sheet">{detail}</p>, root);
  else render(<ErrorScreen title={t("Orrery could not start")} detail={detail} />, root);
}

const Embed = lazy(async () => (await import("./screens/embed/embed")).startEmbed());

const root = document.getElementById("app") ?? document.body;
fetchLibrary(RULES_URL)
  .then(() => {
    if (isEmbedded) render(<Embed />, root);
    else startApp();
    dropSecondTaps();
  }, showFailure)
  .finally(() => isEmbedded || setTimeout(keepForOffline, OFFLINE_DELAY_MS));

import type { FunctionComponent, JSX } from "preact";
import { useEffect, useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { t } from "../core/messages";
import { messageOf } from "../state/notices";
import { path } from "../state/router";
import { adviseBackup } from "../state/storage/backup-advice";
import { GameScreen } from "./game/game-screen";
import { HomeScreen } from "./home-screen";
import { Notices } from "./notices";
import { Announcements } from "./parts/announcements";
import { Bar } from "./parts/bar";
import { ErrorScreen } from "./parts/error-screen";
import { lazy } from "./parts/lazy";

interface Address {
  readonly steps: readonly string[];
}

interface ScreenModule {
  /** Its screen for an address, or null if it has none there. */
  screenAt(steps: readonly string[]): JSX.Element | null;
  /** Fetches the parts of the games' descriptors that its screens need. */
  prepare?(): Promise<unknown>;
}

const fetched = (load: () => Promise<ScreenModule>): FunctionComponent<Address> =>
  lazy<Address>(
    async () => {
      const { screenAt, prepare } = await load();
      await prepare?.();
      return ({ steps }) => screenAt(steps) ?? <HomeScreen />;
    },
    (words, _, isComing) =>
      isComing ? (
        words
      ) : (
        <main class="sheet">
          <Bar title={t("No connection")} />
          {words}
        </main>
      ),
  );

const online = fetched(() => import("./online/routes"));
const account = fetched(() => import("./account/routes"));
const analysis = fetched(() => import("./analysis/routes"));
const editor = fetched(() => import("./editor/routes"));
const learning = fetched(() => import("./learn/routes"));

/** By the first step of the address. Only the first screen and the game come with the page. */
const SCREENS = new Map<string | undefined, FunctionComponent<Address>>([
  ["game", ({ steps: [, id] }) => (id ? <GameScreen id={id} /> : <HomeScreen />)],
  ["games", fetched(() => import("./games-screen"))],
  ["new", fetched(() => import("./new-game-screen"))],
  ["rated", fetched(() => import("./rated-screen"))],
  ["progress", fetched(() => import("./progress/progress-screen"))],
  ["more", fetched(() => import("./more-screen"))],
  ["backup", fetched(() => import("./backup-screen"))],
  ["letter", fetched(() => import("./share/link-game-screen"))],
  ["import", fetched(() => import("./import/import-screen"))],
  ["rules", fetched(() => import("./rules/rules-sheet"))],
  ["print", fetched(() => import("./print/print-screen"))],
  ["puzzles", fetched(() => import("./puzzles/routes"))],
  ["online", online],
  ["private-do-not-share", online],
  ["event", fetched(() => import("./events/routes"))],
  ["account", account],
  ["member", account],
  ["leaderboard", account],
  ["privacy", account],
  ["analyse", analysis],
  ["analysis", analysis],
  ["edit", editor],
  ["legal", editor],
  ["learn", learning],
  ["lessons", learning],
  ["practise", learning],
]);

function Screen({ steps }: Address): JSX.Element {
  const [error] = useErrorBoundary();
  useEffect(() => scrollTo(0, 0), []);
  // Before the first screen is drawn, so that no button moves under a finger.
  useLayoutEffect(() => {
    if (!steps[0]) adviseBackup();
  }, []);
  if (error)
    return (
      <ErrorScreen
        title={t("Something went wrong")}
        detail={`${messageOf(error)} ${t("Your games are kept.")}`}
      />
    );
  const Chosen = SCREENS.get(steps[0]) ?? HomeScreen;
  return <Chosen steps={steps} />;
}

export function App(): JSX.Element {
  return (
    <>
      <Notices />
      <Screen key={path.value.join("/")} steps={path.value} />
      <Announcements />
    </>
  );
}

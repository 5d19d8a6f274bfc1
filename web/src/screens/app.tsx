import type { JSX } from "preact";
import { useEffect, useErrorBoundary } from "preact/hooks";
import { announcements, dismiss, messageOf, notices } from "../state/notices";
import { path } from "../state/router";
import { isVariant, TITLES } from "../state/words";
import { analysisScreen } from "./analysis/routes";
import { editorScreen } from "./editor/routes";
import { GameScreen } from "./game/game-screen";
import { GamesScreen } from "./games-screen";
import { HomeScreen } from "./home-screen";
import { ImportScreen } from "./import/import-screen";
import { learnScreen } from "./learn/routes";
import { NewGameScreen } from "./new-game-screen";
import { onlineScreen } from "./online/routes";
import { Bar } from "./parts/bar";
import { IconButton } from "./parts/icon-button";
import { ICONS } from "./parts/icons";
import { Trouble } from "./parts/trouble";
import { LetterScreen } from "./post/letter-screen";
import { puzzleScreen } from "./puzzles/routes";
import { RulesSheet } from "./rules/rules-sheet";
import { UpdateNotice } from "./update-notice";

function Screen({ steps }: { steps: readonly string[] }): JSX.Element {
  const [name, subject] = steps;
  const [error] = useErrorBoundary();
  useEffect(() => scrollTo(0, 0), []);
  if (error)
    return <Trouble title="Something went wrong" detail={`${messageOf(error)} Your games are kept.`} />;
  if (name === "game" && subject) return <GameScreen id={subject} />;
  if (name === "new" && subject) return <NewGameScreen subject={subject} invites={steps[2] === "invite"} />;
  if (name === "letter" && subject) return <LetterScreen packed={subject} />;
  if (name === "import") return <ImportScreen />;
  if (name === "games") return <GamesScreen />;
  if (name === "rules" && isVariant(subject)) {
    return (
      <main class="sheet">
        <Bar title={TITLES[subject]} />
        <RulesSheet variant={subject} />
      </main>
    );
  }
  for (const screenAt of [onlineScreen, analysisScreen, editorScreen, learnScreen, puzzleScreen]) {
    const screen = screenAt(steps);
    if (screen) return screen;
  }
  return <HomeScreen />;
}

function Notices(): JSX.Element {
  return (
    <div class="notices" role="alert">
      {notices.value.map((text) => (
        <div class="notice" key={text}>
          {text}
          <IconButton icon={ICONS.close} label="Dismiss" onClick={() => dismiss(text)} />
        </div>
      ))}
    </div>
  );
}

function Announcements(): JSX.Element {
  return (
    <div class="unseen" role="log" aria-live="polite">
      {announcements.value.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}

export function App(): JSX.Element {
  return (
    <>
      <Screen key={path.value.join("/")} steps={path.value} />
      <Notices />
      <UpdateNotice />
      <Announcements />
    </>
  );
}

// All that embed.html shows. Any site may frame that page, so it must never lead to another of the app's screens.
import "../game/game-screen.css";
import "./embed.css";
import type { Variant } from "orrery-chess/types";
import type { FunctionComponent, JSX } from "preact";
import { useErrorBoundary, useLayoutEffect, useState } from "preact/hooks";
import { t } from "../../core/messages";
import { chooseView } from "../../state/board/view-choice";
import { embeddingAt } from "../../state/embed/address";
import { fetchPuzzle } from "../../state/embed/puzzle";
import { messageOf } from "../../state/notices";
import { linkTo, path } from "../../state/router";
import { changeSettings } from "../../state/settings";
import { unpackStudy } from "../../state/share/link";
import { descriptorOf } from "../../variants";
import { Announcements } from "../parts/announcements";
import { OpenLink } from "./controls";
import { EmbeddedGame } from "./embedded-game";
import { EmbeddedPuzzle } from "./embedded-puzzle";

function Failure({ error }: { error: unknown }): JSX.Element {
  return (
    <main class="embed-failure">
      <h1>{t("This board cannot be shown")}</h1>
      <p role="alert">{messageOf(error)}</p>
      <OpenLink address={linkTo()} label={t("Open Orrery")} />
    </main>
  );
}

function showIn(variant: Variant, wanted: string | undefined): void {
  const { views } = descriptorOf(variant);
  chooseView(variant, views.find((view) => view === wanted) ?? views[0]);
}

async function boardAt(steps: readonly string[]): Promise<JSX.Element> {
  const embedding = embeddingAt(steps);
  const { view, theme = "system", move = 0, side = "white" } = embedding;
  changeSettings({ theme });
  if (embedding.kind === "puzzle") {
    const puzzle = await fetchPuzzle(embedding.game, embedding.id);
    showIn(puzzle.game, view);
    return <EmbeddedPuzzle puzzle={puzzle} />;
  }
  const study = unpackStudy(embedding.packed);
  showIn(study.setup.variant, view);
  return <EmbeddedGame study={study} packed={embedding.packed} start={{ shown: move, orientation: side }} />;
}

function Opened({ steps }: { steps: readonly string[] }): JSX.Element {
  const [error] = useErrorBoundary();
  const [board, setBoard] = useState(<p class="fetching soft">{t("One moment…")}</p>);
  useLayoutEffect(() => {
    boardAt(steps).then(setBoard, (reason: unknown) => setBoard(<Failure error={reason} />));
  }, []);
  return error ? <Failure error={error} /> : board;
}

/** Sets the page up as a guest on another. Its settings last only as long as the frame. */
export function startEmbed(): FunctionComponent {
  changeSettings({ sound: false });
  // The wheel scrolls the page round the frame. With Ctrl, as a touchpad's pinch has it, it zooms a 3D view.
  addEventListener("wheel", (event) => event.ctrlKey || event.stopPropagation(), { capture: true });
  return () => (
    <>
      <Opened key={path.value.join("/")} steps={path.value} />
      <Announcements />
    </>
  );
}

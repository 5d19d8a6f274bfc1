import type { JSX } from "preact";
import { hasServer } from "../../state/online/has-server";
import { LobbyScreen } from "./lobby-screen";
import { OnlineGameScreen } from "./online-game-screen";

export function screenAt([name, id, key]: readonly string[]): JSX.Element {
  if (!id || !hasServer) return <LobbyScreen />;
  return name === "online" ? (
    <OnlineGameScreen id={id} invitation={key} />
  ) : (
    <OnlineGameScreen id={id} secret={key} />
  );
}

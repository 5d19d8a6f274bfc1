import type { JSX } from "preact";
import { hasServer } from "../../state/online/connection";
import { LobbyScreen } from "./lobby-screen";
import { OnlineGameScreen } from "./online-game-screen";

/** Null for an address that belongs to another screen. */
export function onlineScreen([name, id, key]: readonly string[]): JSX.Element | null {
  if (name !== "online" && name !== "private-do-not-share") return null;
  if (!id || !hasServer) return <LobbyScreen />;
  return name === "online" ? (
    <OnlineGameScreen id={id} invitation={key} />
  ) : (
    <OnlineGameScreen id={id} secret={key} />
  );
}

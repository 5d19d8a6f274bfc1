import { useEffect, useState } from "preact/hooks";
import { listen } from "../../state/online/connection";
import { mayHaveOnlineGames } from "../../state/online/has-server";
import { fetchOwnGames, type OwnGame } from "../../state/online/own-games";

const REFRESH_MS = 10_000;

/** Null until the server has answered. It connects only if there may be a game to ask about. */
export function useOwnGames(): readonly OwnGame[] | null {
  const mayHaveAny = mayHaveOnlineGames();
  const [games, setGames] = useState<readonly OwnGame[] | null>(null);
  useEffect(() => {
    if (!mayHaveAny) return;
    const refresh = (): void => void fetchOwnGames().then(setGames, () => undefined);
    const timer = setInterval(refresh, REFRESH_MS);
    const stop = listen({ opened: refresh, received: ({ type }) => type === "mine" && refresh() });
    return () => {
      clearInterval(timer);
      stop();
    };
  }, [mayHaveAny]);
  return mayHaveAny ? games : [];
}

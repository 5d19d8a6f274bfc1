import { useEffect, useState } from "preact/hooks";
import { listen } from "../../state/online/connection";
import { fetchOwnGames, type OwnGame } from "../../state/online/own-games";
import { loadSeats } from "../../state/online/seats";

const REFRESH_MS = 10_000;

/** Null until the server has answered. It connects only if there is a seat to ask about. */
export function useOwnGames(): readonly OwnGame[] | null {
  const [games, setGames] = useState<readonly OwnGame[] | null>(() => (loadSeats().length > 0 ? null : []));
  useEffect(() => {
    if (games) return;
    const refresh = (): void => void fetchOwnGames().then(setGames, () => undefined);
    const timer = setInterval(refresh, REFRESH_MS);
    const stop = listen({ opened: refresh });
    return () => {
      clearInterval(timer);
      stop();
    };
  }, []);
  return games;
}

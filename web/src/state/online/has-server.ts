// What the first screen must know of online play, without fetching the connection's code.
import { identity } from "./identity";
import { loadSeats } from "./seats";

/** The server marks the page that it serves. A static host's copy has no such mark. */
export const hasServer = document.querySelector('meta[name="orrery-server"]') !== null;

export const serverHoldsSeats = (): boolean => identity.value.member !== null || identity.value.hasGames;

export const mayHaveOnlineGames = (): boolean => serverHoldsSeats() || loadSeats().length > 0;

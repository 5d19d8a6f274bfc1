// Who met whom, as a row for each entrant.
import type { Colour } from "orrery-chess/types";
import type { EventState, Pairing, Standing } from "../online/site-protocol";

/** A pairing as one of its players sees it. */
export interface Meeting {
  readonly pairing: Pairing;
  readonly colour: Colour;
  /** Undefined in a bye. */
  readonly opponent?: Standing;
  /** Undefined until it is decided. */
  readonly points?: number;
}

export const entrantsOf = ({ standings }: EventState): ReadonlyMap<number | null, Standing> =>
  new Map(standings.map((standing) => [standing.number, standing]));

/** By the entrant's number. */
export function meetingsOf(event: EventState): ReadonlyMap<number, readonly Meeting[]> {
  const entrants = entrantsOf(event);
  const meetings = new Map(event.standings.map(({ number }): [number, Meeting[]] => [number, []]));
  for (const pairing of event.pairings) {
    const { white, black, points } = pairing;
    meetings
      .get(white)
      ?.push({ pairing, colour: "white", opponent: entrants.get(black), points: points?.[0] });
    if (black)
      meetings
        .get(black)
        ?.push({ pairing, colour: "black", opponent: entrants.get(white), points: points?.[1] });
  }
  return meetings;
}

/** Of the latest round, or in a league those under way. The leaders' come first, and byes last. */
export function currentPairings(event: EventState): Pairing[] {
  const places = new Map(event.standings.map(({ number }, place) => [number, place]));
  const placeOf = ({ white, black }: Pairing): number =>
    black ? Math.min(places.get(white) ?? 0, places.get(black) ?? 0) : places.size;
  return event.pairings
    .filter(({ round, state }) => (event.format === "league" ? state === "playing" : round === event.round))
    .sort((one, other) => placeOf(one) - placeOf(other));
}

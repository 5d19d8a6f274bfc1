import { COLOURS, decodeMove, type RawMove } from "./decode";
import { library, type Pointer } from "./library";
import type { Cell, Colour, Move } from "./types";

declare module "./library" {
  interface Exports {
    threats_json(position: Pointer, side: number): Pointer;
    refutation_json(position: Pointer, move: number): Pointer;
  }
}

/** In the order of the library's enumeration, where each outranks the one before on the same cell. */
export const THREAT_KINDS = ["attacked", "loose", "arrival", "checkingArrival"] as const;
export type ThreatKind = (typeof THREAT_KINDS)[number];

export interface Threat {
  readonly kind: ThreatKind;
  /** Of the piece that can be taken, or where the mover can arrive from another level. */
  readonly cell: Cell;
  readonly move: Move;
}

export const threatsBy = (position: Pointer, side: Colour): Threat[] =>
  library()
    .json<{ kind: number; cell: Cell; move: RawMove }[]>(
      library().c.threats_json(position, COLOURS.indexOf(side)),
    )
    .map(({ kind, cell, move }) => ({
      kind: THREAT_KINDS[kind] ?? "attacked",
      cell,
      move: decodeMove(move),
    }));

export function refutationOf(position: Pointer, move: number): Move | null {
  const reply = library().json<RawMove | null>(library().c.refutation_json(position, move));
  return reply && decodeMove(reply);
}

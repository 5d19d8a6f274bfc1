import type { Cell, Piece, Route } from "orrery-chess/types";
import type { JSX } from "preact";
import type { Scene } from "../../state/board/scene";
import { UNMOVED } from "../emblems";
import { PALETTE } from "../palette";
import { EmblemShape } from "./emblem";
import type { Geometry, Spot } from "./geometry";
import { placedAt } from "./marks";
import type { Flight } from "./motion";
import { PieceShape } from "./piece-icon";
import type { LayerProps } from "./squares";
import { pointAlong, transferArc } from "./strokes";

interface PlacedPieceProps {
  piece: Piece;
  spot: Spot;
  opacity?: number;
}

export function PlacedPiece({ piece, spot, opacity = 1 }: PlacedPieceProps): JSX.Element {
  return (
    <g transform={`${placedAt(spot)} scale(0.0098) translate(-50 -49)`} opacity={opacity}>
      <PieceShape colour={piece.colour} role={piece.role} bold={spot.size < 26} />
    </g>
  );
}

/** The ordinary move and the transfer each take half of the flight, however long their lines are. */
function spotInFlight(route: Route | undefined, flight: Flight, geometry: Geometry): Spot | undefined {
  if (!route) return undefined;
  const { share, carried } = flight;
  const arc = transferArc(route, geometry);
  if (arc && (carried || share > 0.5)) return pointAlong([arc], carried ? share : 2 * share - 1);
  return pointAlong(geometry.trace(route.cells), arc ? 2 * share : share);
}

function Travellers({ scene, geometry, flight }: LayerProps & { flight: Flight }): JSX.Element {
  const { piece, captured, rook, routes, to } = flight.move;
  const castle = rook && scene.pieces.get(rook.to);
  return (
    <>
      {captured && !flight.carried && (
        <PlacedPiece
          piece={captured.piece}
          spot={geometry.spot(captured.cell)}
          opacity={1 - flight.share ** 4}
        />
      )}
      {rook && castle && (
        <PlacedPiece
          piece={castle}
          spot={spotInFlight(routes[1], flight, geometry) ?? geometry.spot(rook.to)}
        />
      )}
      <PlacedPiece piece={piece} spot={spotInFlight(routes[0], flight, geometry) ?? geometry.spot(to)} />
    </>
  );
}

function Ghosts({ scene, geometry }: LayerProps): JSX.Element {
  return (
    <>
      {scene.ghosts.map(({ cell, piece }) => (
        <g key={cell}>
          <path
            d={geometry.outline(cell)}
            fill={PALETTE.selected}
            fill-opacity="0.6"
            stroke={PALETTE.route.preview}
            stroke-width="2"
          />
          <PlacedPiece piece={piece} spot={geometry.spot(cell)} opacity={0.72} />
        </g>
      ))}
    </>
  );
}

const wearsPip = (scene: Scene, piece: Piece): boolean => piece.unmoved && scene.layout.firstMoveFlags;

interface PiecesProps extends LayerProps {
  standing: Scene["pieces"];
  flight: Flight | null;
  lifted: Cell | null;
}

export function Pieces({ scene, geometry, standing, flight, lifted }: PiecesProps): JSX.Element {
  const still = [...standing].filter(([cell]) => cell !== flight?.move.to && cell !== flight?.move.rook?.to);
  return (
    <>
      {still.map(([cell, piece]) => (
        <g key={cell}>
          <PlacedPiece piece={piece} spot={geometry.spot(cell)} opacity={cell === lifted ? 0.3 : 1} />
          {wearsPip(scene, piece) && (
            <EmblemShape emblem={UNMOVED} transform={placedAt(geometry.spot(cell))} />
          )}
        </g>
      ))}
      <Ghosts scene={scene} geometry={geometry} />
      {flight && <Travellers scene={scene} geometry={geometry} flight={flight} />}
    </>
  );
}

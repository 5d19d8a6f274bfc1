// Opening a game on the analysis board. A game has one analysis, however often it is opened.
import { readStudy, writePgn } from "orrery-chess/pgn";
import { mainLine, type Study } from "orrery-chess/study";
import type { Colour, Move } from "orrery-chess/types";
import { newId } from "../game/saved-games";
import { goTo } from "../router";
import { checksum } from "../share/link";
import { askToPersist } from "../storage/storage";
import {
  isReadable,
  loadAnalyses,
  makeRoomForUnchanged,
  type SavedAnalysis,
  saveAnalysis,
} from "./saved-analyses";
import { follow, placeOf } from "./tree";

interface Options {
  /** A review begins. */
  readonly review?: boolean;
  /** The side that the player had, if only one. */
  readonly orientation?: Colour;
  /** It is listed with the player's games even before it is changed. */
  readonly listed?: boolean;
}

const movesOf = ({ root }: Study): Move[] => mainLine(root).map(({ move }) => move);

// Verbatim: the names of PGN's tags.
const TELLING_TAGS = ["Event", "Site", "Date", "White", "Black", "Result"];

const fingerprintOf = (study: Study): string =>
  JSON.stringify([
    Object.entries(study.setup).sort(),
    TELLING_TAGS.map((name) => study.tags.get(name)),
    movesOf(study).map(({ uci }) => uci),
  ]);

/** The first of the analyses that can be read and passes the test. */
function find(
  analyses: readonly SavedAnalysis[],
  test: (study: Study) => boolean,
): { saved: SavedAnalysis; study: Study } | undefined {
  for (const saved of analyses) {
    try {
      const study = readStudy(saved.pgn);
      if (test(study)) return { saved, study };
    } catch {
      // The list of analyses says what is wrong with it.
    }
  }
  return undefined;
}

/** An earlier release may have written a played game's PGN in another way, or recorded no source at all. */
function findByMoves(analyses: readonly SavedAnalysis[], game: string): ReturnType<typeof find> {
  const played = readStudy(game);
  // Verbatim: the name of a tag.
  const [date = "", fingerprint] = [played.tags.get("Date"), fingerprintOf(played)];
  return find(
    analyses.filter(({ changed, pgn }) => changed && pgn.includes(date)),
    (study) => fingerprintOf(study) === fingerprint,
  );
}

/** Goes to the analysis board, at the end of the game's main line. */
export function openAnalysis(game: Study, { review, orientation, listed = false }: Options = {}): void {
  const [pgn, moves] = [writePgn(game), movesOf(game)];
  const source = checksum(pgn);
  const analyses = loadAnalyses().filter(isReadable);
  const earlier =
    find(
      analyses.filter((saved) => saved.source === source),
      // One from which the game's moves have been deleted has become a study of something else.
      ({ root }) => follow(root, moves).length === moves.length,
    ) ?? (review ? findByMoves(analyses, pgn) : undefined);
  const saved = earlier?.saved ?? { id: newId(), updated: Date.now(), changed: false, pgn };
  makeRoomForUnchanged(saved.id, analyses);
  saveAnalysis({
    ...saved,
    updated: saved.changed ? saved.updated : Date.now(),
    changed: saved.changed || listed,
    source,
    player: orientation,
    shown: placeOf((earlier?.study ?? game).root, moves),
    orientation: orientation ?? "white",
  });
  if (listed) askToPersist();
  goTo("analysis", saved.id, ...(review ? ["review"] : []));
}

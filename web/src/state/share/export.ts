// Games as files.

import { withGame } from "orrery-chess/game";
import { readStudy, writePgn } from "orrery-chess/pgn";
import type { Study } from "orrery-chess/study";
import type { Colour } from "orrery-chess/types";
import { t } from "../../core/messages";
import { openAnalysis } from "../analysis/open";
import type { SavedAnalysis } from "../analysis/saved-analyses";
import { mapInTasks } from "../browser/tasks";
import { type GameRecord, ownColour, replay } from "../game/record";
import type { Unreadable } from "../game/saved-games";
import { notify } from "../notices";

const GAMES_AT_ONCE = 5;

export function localDate(time: number, separator: string): string {
  const date = new Date(time);
  const twoDigits = (part: number): string => String(part).padStart(2, "0");
  return [date.getFullYear(), twoDigits(date.getMonth() + 1), twoDigits(date.getDate())].join(separator);
}

// Verbatim: PGN is exported, and is the same in every language.
function pgnOf(record: GameRecord): string {
  const { computer, clock, post } = record;
  const human = (colour: Colour): string =>
    (post?.colour !== colour && post?.friend) || (computer ? "Player" : "?");
  const name = (colour: Colour): string =>
    computer?.colour === colour ? `Orrery, level ${computer.level}` : human(colour);
  return withGame(replay(record), (game) =>
    game.pgn({
      Event: record.rated ? "Rated game" : "Casual game",
      Date: localDate(record.created, "."),
      Round: "-",
      White: name("white"),
      Black: name("black"),
      ...(clock && { TimeControl: `${clock.initialMs / 1000}+${clock.incrementMs / 1000}` }),
    }),
  );
}

export const studyOfRecord = (record: GameRecord): Study => readStudy(pgnOf(record));

export const reviewGame = (record: GameRecord): void =>
  openAnalysis(studyOfRecord(record), { review: true, orientation: ownColour(record) ?? undefined });

export const PGN_TYPE = "application/x-chess-pgn";

export const fileName = (subject: string, extension: string, time = Date.now()): string =>
  `orrery-${subject}-${localDate(time, "-")}.${extension}`;

export function download(name: string, type: string, content: BlobPart): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  // Safari reads the address only after asking the user.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

type Kept = GameRecord | SavedAnalysis | Unreadable;

/** Null for what cannot be opened. */
function pgnOfKept(kept: Kept): string | null {
  if ("problem" in kept) return null;
  try {
    // Reading an analysis first keeps a damaged one from spoiling the games that follow it in the file.
    return "pgn" in kept ? writePgn(readStudy(kept.pgn)) : pgnOf(kept);
  } catch {
    return null;
  }
}

/** One file's text. What cannot be opened has no PGN, but its row in the list offers what is kept of it. */
export async function pgnOfAll(kept: readonly Kept[]): Promise<string> {
  const texts = await mapInTasks(kept, GAMES_AT_ONCE, pgnOfKept);
  if (texts.includes(null))
    notify(
      t("The file leaves out what cannot be opened. Each of those has its own download button in the list."),
    );
  return texts.join("");
}

export async function downloadAll(kept: readonly Kept[]): Promise<void> {
  const text = await pgnOfAll(kept);
  if (text) download(fileName("games", "pgn"), PGN_TYPE, text);
}

export const svgAddress = (svg: string): string => `data:image/svg+xml,${encodeURIComponent(svg)}`;

/** Sharp on a phone's screen. */
const PNG_SCALE = 2;

export async function pngOf(svg: string): Promise<Blob> {
  const image = new Image();
  image.src = svgAddress(svg);
  await image.decode();
  const canvas = document.createElement("canvas");
  canvas.width = image.naturalWidth * PNG_SCALE;
  canvas.height = image.naturalHeight * PNG_SCALE;
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, "image/png"));
  if (!png) throw new Error(t("This browser cannot make a PNG. Download the SVG instead."));
  return png;
}

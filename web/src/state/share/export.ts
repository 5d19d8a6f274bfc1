// Games as files.

import { Refused, withGame } from "../../core/game";
import { t } from "../../core/messages";
import { readStudy } from "../../core/pgn";
import type { Study } from "../../core/study";
import type { Colour } from "../../core/types";
import { openAnalysis } from "../analysis/open";
import { mapInTasks } from "../browser/tasks";
import { type GameRecord, ownColour, replay } from "../game/record";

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
      Event: "Casual game",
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
  openAnalysis(studyOfRecord(record), { review: true, orientation: ownColour(record) ?? "white" });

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

/** A game that breaks the rules has no PGN, and is left out. Its row in the list offers what is kept of it. */
export async function downloadGames(records: readonly GameRecord[]): Promise<void> {
  const [only] = records.length === 1 ? records : [];
  const texts = await mapInTasks(records, GAMES_AT_ONCE, (record) => {
    try {
      return pgnOf(record);
    } catch (error) {
      if (error instanceof Refused) return "";
      throw error;
    }
  });
  download(fileName(only?.setup.variant ?? "games", "pgn", only?.created), PGN_TYPE, texts.join(""));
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

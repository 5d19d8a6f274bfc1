// Games as files.
import { withGame } from "../core/game";
import type { Colour } from "../core/types";
import { type GameRecord, replay } from "./record";
import { playerName } from "./words";

function localDate(time: number, separator: string): string {
  const date = new Date(time);
  const twoDigits = (part: number): string => String(part).padStart(2, "0");
  return [date.getFullYear(), twoDigits(date.getMonth() + 1), twoDigits(date.getDate())].join(separator);
}

function pgnOf(record: GameRecord): string {
  const { computer, clock } = record;
  const name = (colour: Colour): string =>
    computer?.colour === colour ? playerName(record, colour) : "Player";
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

export function download(name: string, type: string, text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = name;
  link.click();
  // Safari reads the address only after asking the user.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function downloadGames(records: readonly GameRecord[]): void {
  const [only] = records.length === 1 ? records : [];
  const name = `orrery-${only?.setup.variant ?? "games"}-${localDate(only?.created ?? Date.now(), "-")}.pgn`;
  download(name, "application/x-chess-pgn", records.map(pgnOf).join(""));
}

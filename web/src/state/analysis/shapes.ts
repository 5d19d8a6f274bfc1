// Arrows and circles, as PGN comments hold them: [%cal Ge2e4,Rd1h5] and [%csl Gd4]. With levels: GCe2Be4.
import { cellName, cellNamed } from "orrery-chess/cells";
import type { Layout } from "orrery-chess/types";
import { PENS, type Pen } from "../board/scene";
import type { Shape } from "../board/view-input";

const COMMAND = /\[%(cal|csl)\s+([^[\]]*)\]/g;

const letterOf = (pen: Pen): string => pen.charAt(0).toUpperCase();

const entriesIn = (comments: readonly string[], command: string): string[] =>
  comments
    .flatMap((comment) => [...comment.matchAll(COMMAND)])
    .flatMap(([, name, list = ""]) => (name === command ? list.split(/[\s,]+/) : []))
    .filter(Boolean);

/** Null for an entry that is not a shape on this board, such as one in a colour that Orrery lacks. */
function read(entry: string, { levels }: Layout): Shape | null {
  const cell = levels > 1 ? "([A-C][a-h][1-8])" : "([a-h][1-8])";
  const [, letter, from, to = from] = new RegExp(`^(.)${cell}${cell}?$`).exec(entry) ?? [];
  const pen = PENS.find((each) => letterOf(each) === letter);
  return pen && from && to ? { pen, from: cellNamed(from), to: cellNamed(to) } : null;
}

export const shapesIn = (comments: readonly string[], layout: Layout): Shape[] =>
  ["csl", "cal"]
    .flatMap((command) => entriesIn(comments, command))
    .flatMap((entry) => read(entry, layout) ?? []);

/** Changes the entries of both commands, and leaves all else in the comments as it is. */
function rewrite(
  comments: readonly string[],
  change: (entries: string[], command: string) => string[],
): string[] {
  const commands = ["csl", "cal"].map((command) => {
    const entries = change(entriesIn(comments, command), command);
    return entries.length > 0 ? `[%${command} ${entries.join(",")}]` : "";
  });
  return [commands.join(""), ...comments.map((comment) => comment.replace(COMMAND, "").trim())].filter(
    Boolean,
  );
}

/** A shape in the same place goes: for good if it has the same colour, and otherwise to make way. */
export function withShapeToggled(comments: readonly string[], shape: Shape, layout: Layout): string[] {
  const { pen, from, to } = shape;
  const place = (from === to ? [from] : [from, to]).map((cell) => cellName(cell, layout.variant)).join("");
  const entry = letterOf(pen) + place;
  return rewrite(comments, (entries, command) => {
    const others = entries.filter((each) => each.slice(1) !== place);
    return command === (from === to ? "csl" : "cal") && !entries.includes(entry)
      ? [...others, entry]
      : others;
  });
}

export const withoutShapes = (comments: readonly string[]): string[] => rewrite(comments, () => []);

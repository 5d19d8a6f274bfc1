// The address of an embedded board, and the code that frames it. docs/program/formats.md has the format.
import type { Colour } from "orrery-chess/types";
import { t } from "../../core/messages";
import { linkTo } from "../router";
import { type Settings, THEMES } from "../settings";

const VERSION = 1;

/** A position is a game with no moves. */
export type Subject =
  | { readonly kind: "game"; readonly packed: string }
  | { readonly kind: "puzzle"; readonly game: string; readonly id: string };

export interface Options {
  /** One that the game lacks gives its default. */
  readonly view?: string;
  readonly theme?: Settings["theme"];
  /** Counted from 1 in the order of PGN. */
  readonly move?: number;
  readonly side?: Colour;
}

export type Embedding = Subject & Options;

function addressOf(embedding: Embedding): string {
  const { view, theme, move, side } = embedding;
  const subject = embedding.kind === "game" ? [embedding.packed] : [embedding.game, embedding.id];
  const options = Object.entries({
    view,
    theme: theme !== "system" && theme,
    move,
    side: side !== "white" && side,
  }).flatMap(([name, value]) => (value ? `${name}=${value}` : []));
  const hash = linkTo(`${VERSION}`, embedding.kind, ...subject, ...options);
  return new URL(`embed.html${hash}`, location.href).href;
}

const attribute = (text: string): string => text.replaceAll("&", "&amp;").replaceAll('"', "&quot;");

/** `title` names the frame to screen readers. The size is in attributes, since many sites strip a style. */
export const frameCode = (embedding: Embedding, title: string): string =>
  // Verbatim: HTML.
  `<iframe src="${attribute(addressOf(embedding))}" title="${attribute(title)}" width="720" height="480" style="max-width: 100%; border: 0" loading="lazy"></iframe>`;

/** An option that is not understood is left out, so that a later release can add some. */
function optionsIn(steps: readonly string[]): Options {
  const given = (name: string): string | undefined =>
    steps.find((step) => step.startsWith(`${name}=`))?.slice(name.length + 1);
  return {
    view: given("view"),
    theme: THEMES.find((theme) => theme === given("theme")),
    move: Number.parseInt(given("move") ?? "", 10) || 0,
    side: given("side") === "black" ? "black" : "white",
  };
}

/** From the steps after the "#/". Throws an error that says what is wrong with them. */
export function embeddingAt([version, kind, ...rest]: readonly string[]): Embedding {
  if (Number(version) > VERSION) throw new Error(t("The link was made by a newer Orrery."));
  const [first, second] = rest;
  if (Number(version) === VERSION && first) {
    if (kind === "game") return { kind, packed: first, ...optionsIn(rest) };
    if (kind === "puzzle" && second) return { kind, game: first, id: second, ...optionsIn(rest) };
  }
  throw new Error(
    t("This address names no game, position or puzzle. Share, in Orrery, gives the code to paste."),
  );
}

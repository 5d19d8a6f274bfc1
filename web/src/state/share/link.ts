// Games inside links, so that sharing needs no server. docs/program/formats.md has the format.

import { readStudy, writePgn } from "orrery-chess/pgn";
import type { Study } from "orrery-chess/study";
import { t } from "../../core/messages";
import type { Viewpoint } from "../analysis/analysis";
import { placeOfEnd } from "../analysis/tree";
import { linkTo } from "../router";

const VERSION = 1;
/** Characters. Browsers take twice as many. */
export const LONGEST_LINK = 1_000_000;

/** FNV-1a. Chat apps cut long links short, and a game cut between two moves would still read. */
export function checksum(text: string): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return (hash >>> 0).toString(36);
}

/** It ends with a letter or digit, since apps leave a link's final punctuation out of it. */
export function pack(text: string): string {
  const binary = Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte)).join("");
  const data = btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `${VERSION}.${data}.${checksum(data)}`;
}

/** Throws an error that says what is wrong with the link. */
export function unpack(packed: string): string {
  if (packed.length > LONGEST_LINK) throw new Error(t("The link is longer than a million characters."));
  const [, version, data = "", sum] = /^(\d+)\.([\w-]*)(?:\.(\w+))?/.exec(packed) ?? [];
  if (Number(version) > VERSION) throw new Error(t("The link was made by a newer Orrery."));
  if (sum !== checksum(data) || data.length % 4 === 1)
    throw new Error(t("The link is damaged, or was cut short. Ask for it again, and copy all of it."));
  const binary = atob(data.replaceAll("-", "+").replaceAll("_", "/"));
  return new TextDecoder().decode(Uint8Array.from(binary, (character) => character.charCodeAt(0)));
}

/** Standard tags that say nothing, which the writer puts back. */
const UNKNOWN_TAGS =
  /^\[(?:(?:Event|Site|Round|White|Black) "\?"|Date "\?{4}\.\?\?\.\?\?"|Result "\*")\]\n/gm;

export function packStudy(study: Study): string {
  const pgn = writePgn(study);
  const split = pgn.indexOf("\n\n") + 1;
  return pack(pgn.slice(0, split).replace(UNKNOWN_TAGS, "") + pgn.slice(split + 1).trimEnd());
}

/** Of the orthodox opening only the result is left, which the reader does not take for a game without a tag. */
export const unpackStudy = (packed: string): Study =>
  readStudy(unpack(packed).replace(/^\*$/, '[Result "*"]\n\n*'));

/** An address of this page that can be sent to someone. */
export const fullLink = (...steps: string[]): string => new URL(linkTo(...steps), location.href).href;

/** The steps that follow the study in a link to the analysis board. */
export const viewpointSteps = ({ shown, orientation }: Viewpoint): string[] =>
  orientation === "black" ? [`${shown}`, orientation] : [`${shown}`];

/** It says where to open only if that is not at the end, from White's side. */
export function studyLink(study: Study, viewpoint: Viewpoint): string {
  const isUsual = viewpoint.orientation === "white" && viewpoint.shown === placeOfEnd(study.root);
  return fullLink("analyse", packStudy(study), ...(isUsual ? [] : viewpointSteps(viewpoint)));
}

/** From the steps that follow the study in such a link. */
export const viewpointIn = ([place = "", side]: readonly string[]): Viewpoint | null =>
  /^\d/.test(place)
    ? { shown: Number.parseInt(place, 10), orientation: side === "black" ? side : "white" }
    : null;

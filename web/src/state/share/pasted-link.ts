// Finding a link to this page in pasted text, which is often a whole message with the link somewhere in it.
import { t } from "../../core/messages";
import { readPreviewLink } from "./preview-link";

const ONLINE = /^(?:online|private-do-not-share)\/[\w-]/;
const EVENT = /^event\/[\w-]/;
const ANYWHERE = /^(?:analyse|analysis|game|letter|new|edit|legal|puzzles|learn|practise|rules|print)\/[\w-]/;
/** A full stop is part of an address only if more of the address follows. */
const ADDRESS = /^[\w/-]+(?:\.[\w/-]+){0,2}/;
const BETWEEN_WORDS = /[\s"'<>()“”‘’«»]+/;

const TAG_PAIR = /^[ \t]*\[\w+[ \t]+"/m;
/** In braces, or after a semicolon on a line of numbered moves. */
const COMMENT = /\{[^{}]*\}|^\d+\.[^;\n{]*;.*/gm;

function isThisSite(site: string): boolean {
  const { href, host, pathname } = new URL(".", location.href);
  const folder = site.slice(0, site.lastIndexOf("/") + 1);
  // Some apps show a link without its scheme.
  return folder.endsWith(href) || folder === host + pathname;
}

/**
 * What follows the "#/" of the text's link. A link in a game's tags or comments is only part of that game. Throws an
 * error that says why, if there is a link but it cannot be followed.
 */
export function addressIn(text: string): string | undefined {
  if (TAG_PAIR.test(text)) return undefined;
  const links = new Map<string, string>();
  for (const word of text.replace(COMMENT, " ").split(BETWEEN_WORDS)) {
    const [site = "", rest = ""] = word.split("#/", 2);
    const [address = ""] = ADDRESS.exec(rest) ?? [];
    const preview = readPreviewLink(site);
    if ([ONLINE, EVENT, ANYWHERE].some((kind) => kind.test(address))) links.set(address, site);
    else if (preview) links.set(preview.address, preview.site);
  }
  const [link, another] = links;
  if (!link) return undefined;
  if (another) throw new Error(t("There are several links in it. Paste just the one that you want to open."));
  const [address, site] = link;
  if (ONLINE.test(address) && !isThisSite(site))
    throw new Error(t("That online game is on another server. Open its link in your browser."));
  if (EVENT.test(address) && !isThisSite(site))
    throw new Error(t("That event is on another server. Open its link in your browser."));
  return address;
}

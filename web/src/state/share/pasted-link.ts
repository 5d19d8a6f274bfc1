// Finding a link to this page in pasted text, which is often a whole message with the link somewhere in it.
import { t } from "../../core/messages";

const ONLINE = /^(?:online|private-do-not-share)\/[\w-]/;
const ANYWHERE = /^(?:analyse|analysis|game|letter|new|edit|legal|puzzles|learn|practise|rules)\/[\w-]/;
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
    if (ONLINE.test(address) || ANYWHERE.test(address)) links.set(address, site);
  }
  const [link, another] = links;
  if (!link) return undefined;
  if (another) throw new Error(t("There are several links in it. Paste just the one that you want to open."));
  const [address, site] = link;
  if (ONLINE.test(address) && !isThisSite(site))
    throw new Error(t("That online game is on another server. Open its link in your browser."));
  return address;
}

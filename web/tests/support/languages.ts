// Players who read another language than English, real or made up.
import { compileMessageOrThrow } from "@lingui/message-utils/compileMessage";
import { KEYWORDS } from "../../catalogue/check";
import { type Item, itemKey, readCatalogue, translationsOf } from "../../catalogue/read";
import type { Player } from "./player";

const english = readCatalogue("en").items;

function speak(player: Player, translations: ReadonlyMap<Item, string>): void {
  player.say = (text, context) => {
    const alike = [...translations].filter(([{ msgid }]) => msgid === text);
    return (alike.find(([{ msgctxt }]) => (msgctxt ?? undefined) === context) ?? alike[0])?.[1] ?? text;
  };
}

/** For a player whose browser asks for that language. */
export const reads = (player: Player, code: string): void => speak(player, translationsOf(code, english));

const PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const ACCENTED = "áƀçďéƒĝĥíĵķĺḿñóṕɋŕšţúṽŵẋýžÁƁÇĎÉḞĜĤÍĴĶĹḾÑÓṔǪŔŠŢÚṼŴẊÝŽ";
const GROWTH = 0.4;

/** Every word grows, which is harder on a layout than more words are. */
function stretched(text: string): string {
  let owed = 0.5;
  return text.replace(/<\/?\w+>|[A-Za-z]+[^A-Za-z<]*/g, (part) => {
    if (part.startsWith("<")) return part;
    owed += GROWTH * part.length;
    const more = Math.floor(owed);
    owed -= more;
    return part.replace(/[A-Za-z]+/, (word) =>
      [...word.padEnd(word.length + more, word.toLowerCase())]
        .map((letter) => ACCENTED[PLAIN.indexOf(letter)])
        .join(""),
    );
  });
}

type Tokens = ReturnType<typeof compileMessageOrThrow>;

const WORDS = ["pawn", "knight", "bishop", "rook", "queen", "king", "white", "black"];

function madeUp(tokens: Tokens | string): string {
  const write = (token: Tokens[number]): string => {
    if (typeof token === "string") return stretched(token).replaceAll("'", "’").replace(/[{}]/g, "'$&'");
    const [name, kind, choices] = token;
    if (!kind && !KEYWORDS.test(name)) return `{${name}}`;
    const { offset: _, ...given } = (choices ?? {}) as Record<string, Tokens>;
    const branches = kind
      ? given
      : { ...Object.fromEntries(WORDS.map((word) => [word, [word]])), other: ["piece"] };
    const written = Object.entries(branches).map(
      ([key, branch]) => `${/^\d/.test(key) && kind === "plural" ? "=" : ""}${key} {${madeUp(branch)}}`,
    );
    return `{${name}, ${kind ?? "select"}, ${written.join(" ")}}`;
  };
  return (typeof tokens === "string" ? [tokens] : tokens).map(write).join("");
}

/** A list of languages comes in English, so a translation uses their codes. */
const withoutLanguages = (message: string): string =>
  message.replace(/\{count, plural.*(?= piece letters)/, "{letters}");

/**
 * Has a language that is 40% longer than English, and has no plain letter, take German's place. Each of its two files
 * holds what German's does, so a message that is needed before its file comes shows as English.
 */
export async function readsMadeUpLanguage(player: Player): Promise<void> {
  const translations = new Map(
    english.map((item) => [item, madeUp(compileMessageOrThrow(withoutLanguages(item.msgid)))]),
  );
  const byKey = new Map([...translations].map(([item, text]) => [itemKey(item), text]));
  speak(player, translations);
  await player.page.route(/\/de-\w+-\w+\.json$/, async (route) => {
    const keys = Object.keys(await (await route.fetch()).json());
    await route.fulfill({ json: Object.fromEntries(keys.map((key) => [key, byKey.get(key)])) });
  });
}

/** The words in plain letters that can be read or heard on the page. */
export const plainWords = ({ page }: Player): Promise<string[]> =>
  page.evaluate(() => {
    const texts = [document.title];
    for (const element of document.body.querySelectorAll(":not(noscript, style, textarea, [lang])")) {
      for (const name of [
        "aria-label",
        "aria-description",
        "aria-valuetext",
        "aria-roledescription",
        "title",
        "alt",
        "placeholder",
      ])
        texts.push(element.getAttribute(name) ?? "");
      for (const node of element.childNodes) if (node instanceof Text) texts.push(node.data);
    }
    return texts.flatMap(
      (text) =>
        text.match(/(?<![\p{L}\d])[A-Za-z]{2,}(?![\p{L}\d])/gu)?.map((word) => `${word} in "${text}"`) ?? [],
    );
  });

// Push messages in the player's language. The page leaves the sentences in a cache, since the service worker can
// read neither the settings nor a catalogue.

/** Where a name goes. */
export const NAME = "\0";

export interface AlertTexts {
  readonly version: 1;
  /** By the message's kind, and then by whom it names: "member", "guest", "bot", or "nobody" for a guest without a name. */
  readonly sentences: Readonly<Record<string, Readonly<Record<string, string>>>>;
}

// Verbatim: the name of a cache.
const open = (folder: string): Promise<Cache> => caches.open(`orrery alerts ${folder}`);

export const saveAlertTexts = async (folder: string, texts: AlertTexts): Promise<void> =>
  (await open(folder)).put(folder, new Response(JSON.stringify(texts)));

export const loadAlertTexts = async (folder: string): Promise<AlertTexts | undefined> =>
  (await (await open(folder)).match(folder))?.json();

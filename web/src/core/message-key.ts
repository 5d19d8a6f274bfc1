/** gettext's way to join a context and a message. */
const joined = (context: string | null | undefined, message: string): string =>
  context ? `${context}\u0004${message}` : message;

/**
 * What a catalogue holds a message under: a hash (FNV-1a), since the English would double the download. The build
 * refuses two that are the same. The library's messages go by their ids.
 */
export function keyOf(context: string | null | undefined, message: string): string {
  let hash = 0x811c9dc5;
  for (const letter of joined(context, message)) hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193);
  return (hash >>> 2).toString(36);
}

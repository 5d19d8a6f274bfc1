// The engine's networks, fetched when a search first wants one. Until one comes, the hand-made evaluation serves.
import type { Engine } from "orrery-chess/engine";
import type { Variant } from "orrery-chess/types";

/** A search waits no longer than this for its network. A later search gets it. */
const SEARCH_PATIENCE_MS = 1500;
/** A review is kept, so it is worth waiting for. */
export const REVIEW_PATIENCE_MS = 10_000;

async function download(url: string): Promise<Uint8Array> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(String(response.status));
  return new Uint8Array(await response.arrayBuffer());
}

export class Networks {
  private readonly downloads = new Map<Variant, Promise<Uint8Array | undefined>>();
  private loaded: Variant | undefined;

  constructor(private readonly urls: Partial<Record<Variant, string>>) {}

  /** Whether the game has a network that the engine is doing without. */
  lacks(variant: Variant): boolean {
    return variant in this.urls && variant !== this.loaded;
  }

  /** Undefined where there is nothing to load, or not yet. */
  async fetch(variant: Variant, patienceMs?: number): Promise<Uint8Array | undefined> {
    const url = this.urls[variant];
    if (!url || !this.lacks(variant)) return undefined;
    const known = this.downloads.get(variant);
    const bytes = known ?? download(url).catch(() => void this.downloads.delete(variant));
    this.downloads.set(variant, bytes);
    const waitMs = patienceMs ?? (known ? 0 : SEARCH_PATIENCE_MS);
    const giveUp = new Promise<undefined>((resolve) => setTimeout(resolve, waitMs));
    return Promise.race([bytes, giveUp]);
  }

  /** This ends any search in progress. A damaged file is fetched again next time. */
  load(engine: Engine, variant: Variant, bytes: Uint8Array): void {
    if (engine.loadNetwork(bytes)) this.loaded = variant;
    else this.downloads.delete(variant);
  }
}

import { signal } from "@preact/signals";
import type { Variant } from "orrery-chess/types";
import { VARIANTS } from ".";
import type { Descriptor, Lazy } from "./descriptor";

/** One lazy field of the descriptors. A screen that needs it awaits `fetch` in its module's `prepare`. */
export class LazyPart<Part> {
  /** The games that have it. */
  readonly variants: readonly Variant[];
  private readonly fetched = signal<ReadonlyMap<Variant, Part | undefined>>(new Map());

  constructor(private readonly field: (descriptor: Descriptor) => Lazy<Part> | undefined) {
    this.variants = VARIANTS.filter(field).map(({ name }) => name);
  }

  async fetch(): Promise<void> {
    const parts = VARIANTS.map(async (each) => [each.name, await this.field(each)?.()] as const);
    this.fetched.value = new Map(await Promise.all(parts));
  }

  /** Undefined if the game has none, and until it has been fetched. */
  of(variant: Variant): Part | undefined {
    return this.fetched.value.get(variant);
  }
}

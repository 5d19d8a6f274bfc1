/** Text, a position or a move that the rules refuse. The message says why. */
export class OrreryError extends Error {
  override readonly name = "OrreryError";

  constructor(
    message: string,
    readonly kind: "malformed" | "illegal" | "ambiguous" | "invalid",
    /** The message's stable id, where it has one. */
    readonly id?: string | undefined,
    /** In SAN: what an ambiguous move could be. */
    readonly candidates: readonly string[] = [],
  ) {
    super(message);
  }
}

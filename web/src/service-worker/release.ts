/** One build of the site, as web/scripts/ describes it to the service worker. */
export interface Release {
  /** It changes whenever any file does. index.html has it too. */
  readonly id: string;
  /** Every file but index.html, embed.html and the service worker. */
  readonly files: readonly ReleaseFile[];
}

export interface ReleaseFile {
  readonly name: string;
  /** The start of its SHA-256, in hexadecimal. */
  readonly fingerprint: string;
  /** Kept once something has asked for it, and not beforehand. */
  readonly onDemand: boolean;
}

// Links to an online game or an event that have a real path, for which the server gives chat apps a title and a
// picture. Anyone may see such a path, so invitations and secrets never go in one.

/** By the first step of such a path, that of the page's own address. */
const ADDRESSES = { watch: "online", event: "event" } as const;
/** The whole of an id, which is what tells such a path from another site's. */
const PATH = /^(.*\/)(watch|event)\/([A-Za-z0-9]{12})(?![\w-])/;

export const previewLink = (subject: keyof typeof ADDRESSES, id: string): string =>
  new URL(`${subject}/${id}`, location.href).href;

/** The page's folder, and what follows its "#/". */
export function readPreviewLink(link: string): { site: string; address: string } | undefined {
  const [, site, subject, id] = PATH.exec(link) ?? [];
  return site ? { site, address: `${ADDRESSES[subject as keyof typeof ADDRESSES]}/${id}` } : undefined;
}

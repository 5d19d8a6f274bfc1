// The pictures that chat apps show for a link. Only the server has them, so no offline copy does.
import { readdirSync, readFileSync } from "node:fs";
import type { SiteFile } from "./site";

const FOLDER = "pictures/previews";

/** src/server/page.h knows their names, which have no hash because old messages go on pointing at them. */
export const previewPictures = (): SiteFile[] =>
  readdirSync(FOLDER).map((name) => ({
    name: `previews/${name}`,
    bytes: readFileSync(`${FOLDER}/${name}`),
    immutable: false,
  }));

import type { Setup } from "orrery-chess/types";
import { useMemo } from "preact/hooks";
import { illustrate } from "../../state/board/illustration";
import type { Scene } from "../../state/board/scene";

/** A picture of a set-up, made again only when its content changes: each message brings a new object. */
export const useIllustration = (setup: Setup): Scene =>
  useMemo(() => illustrate(setup), [JSON.stringify(setup)]);

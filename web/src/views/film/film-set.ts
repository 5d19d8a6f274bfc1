// What a film needs of the board that it shows.
import { t } from "../../core/messages";
import type { Stage } from "../solid/stage";

/** Behind the board. It is plain, which costs a GIF nothing, and both sides' pieces stand out on it. */
export const BACKDROP = "#3b4a6b";

/** One movement, which can be painted at any instant and so in as many frames as there is room for. */
export interface Shot {
  /** 0 for a still. */
  readonly durationMs: number;
  /** Whether the camera moves, so that every frame changes the whole board. */
  readonly turns: boolean;
  /** `progress` runs evenly from 0 to 1. */
  paint(context: CanvasRenderingContext2D, progress: number): void | Promise<void>;
}

export interface FilmSet {
  readonly width: number;
  readonly height: number;
  /** Whether its pictures say which move they show. */
  readonly namesMoves?: boolean;
  /** To be asked for each take of the script in turn. The last shot ends with the take's scene at rest. */
  shotsOf(take: number): Shot[];
  dispose(): void;
}

export function paintStage(context: CanvasRenderingContext2D, stage: Stage): void {
  const drawn = stage.exposure();
  if (!drawn) throw new Error(t("The browser stopped drawing in 3D. Try again."));
  context.drawImage(drawn, 0, 0);
}

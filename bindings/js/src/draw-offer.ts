import { library } from "./library";

declare module "./library" {
  interface Exports {
    orrery_accepts_draw(score: number, moveNumber: number): number;
  }
}

/** `score` is from the computer's side. */
export const acceptsDraw = (score: number, moveNumber: number): boolean =>
  library().c.orrery_accepts_draw(score, moveNumber) !== 0;

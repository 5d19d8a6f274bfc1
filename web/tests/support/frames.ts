// Counts what a page draws, from outside: at WebGL's own entry points.
import type { Page } from "playwright-core";

export interface Frame {
  calls: number;
  triangles: number;
}

type Counted = Window & { drawnFrames?: Frame[] };

// Runs in the page. A frame is all that is drawn before the script next yields.
function countDrawing(): void {
  const frames: Frame[] = [];
  (window as Counted).drawnFrames = frames;
  let open: Frame | null = null;
  const gl = WebGL2RenderingContext.prototype;
  // Which arguments hold the counts of vertices and of instances.
  const entries = {
    drawArrays: [2],
    drawElements: [1],
    drawArraysInstanced: [2, 3],
    drawElementsInstanced: [1, 4],
  };
  for (const [name, counts] of Object.entries(entries)) {
    const draw = Reflect.get(gl, name);
    Reflect.set(gl, name, function (this: WebGL2RenderingContext, ...values: number[]) {
      if (!open) {
        open = { calls: 0, triangles: 0 };
        frames.push(open);
        queueMicrotask(() => {
          open = null;
        });
      }
      open.calls++;
      if (values[0] === this.TRIANGLES)
        open.triangles += counts.reduce((product, at) => product * (values[at] ?? 0), 1) / 3;
      return draw.apply(this, values);
    });
  }
}

/** Call it before the page is loaded. */
export async function watchFrames(page: Page): Promise<void> {
  await page.addInitScript(countDrawing);
}

/** The frames drawn since the last call. */
export const takeFrames = (page: Page): Promise<Frame[]> =>
  page.evaluate(() => (window as Counted).drawnFrames?.splice(0) ?? []);

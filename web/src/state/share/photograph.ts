// A photograph of a 3D view, as a file.

/** Left clear on each side of the board, in pixels. */
const MARGIN = 24;

/** The smallest box that holds every pixel that is not clear. */
function drawnPart({ data, width, height }: ImageData): DOMRect | null {
  let [left, top, right, bottom] = [width, height, -1, -1];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (data[4 * (y * width + x) + 3] === 0) continue;
      left = Math.min(left, x);
      right = Math.max(right, x);
      top = Math.min(top, y);
      bottom = y;
    }
  }
  return right < 0 ? null : new DOMRect(left, top, right + 1 - left, bottom + 1 - top);
}

/** A view has room for its buttons, which a picture does not need. Null if there is nothing to see. */
export async function croppedPng(photograph: CanvasRenderingContext2D): Promise<Blob | null> {
  const whole = photograph.canvas;
  const part = drawnPart(photograph.getImageData(0, 0, whole.width, whole.height));
  if (!part) return null;
  const canvas = document.createElement("canvas");
  canvas.width = part.width + 2 * MARGIN;
  canvas.height = part.height + 2 * MARGIN;
  canvas.getContext("2d")?.drawImage(whole, MARGIN - part.x, MARGIN - part.y);
  return new Promise((resolve) => canvas.toBlob(resolve, "image/png"));
}

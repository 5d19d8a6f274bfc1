import type { ComponentChildren, JSX } from "preact";
import { useFrame } from "../../views/flat/box";

/** In millimetres: A4's width and Letter's height, less the margins that the style sheet gives a page. */
export const PAPER = { width: 196, height: 263 };
const PIXELS_A_MILLIMETRE = 96 / 25.4;

interface PaperProps {
  readonly title: string;
  readonly subtitle: string;
  readonly children: ComponentChildren;
}

/** One page. It is laid out at its real size and only scaled for the screen, so what fits there fits in print. */
export function Paper({ title, subtitle, children }: PaperProps): JSX.Element {
  const { root, box } = useFrame();
  const size = {
    "--width": PAPER.width,
    "--height": PAPER.height,
    "--scale": box.width / (PAPER.width * PIXELS_A_MILLIMETRE),
  };
  return (
    <div class="paper" style={size}>
      <div class="paper-area" ref={root}>
        <div class="paper-content">
          <h2 class="paper-title">
            {title} <span>{subtitle}</span>
          </h2>
          {children}
        </div>
      </div>
    </div>
  );
}

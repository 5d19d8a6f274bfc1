import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** In pixels. The first is the style sheet's own. */
const SIZES = ["", "13px", "12px", "11px", "10px"];

/** The prompt's height is fixed, so a long sentence is set smaller until it fits. */
export function PromptText({ children }: { children: ComponentChildren }): JSX.Element {
  const element = useRef<HTMLParagraphElement>(null);
  const fit = (): void => {
    const words = element.current;
    if (!words) return;
    for (const size of SIZES) {
      words.style.fontSize = size;
      if (words.scrollHeight <= words.clientHeight + 1) return;
    }
  };
  useLayoutEffect(fit);
  useLayoutEffect(() => {
    addEventListener("resize", fit);
    return () => removeEventListener("resize", fit);
  }, []);
  return <p ref={element}>{children}</p>;
}

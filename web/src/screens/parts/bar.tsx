import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { linkTo } from "../../state/router";
import { Icon } from "../../views/icon";
import { ICONS } from "./icons";

/** The top of every screen but the first. It takes the focus, so that a screen reader starts there. */
export function Bar({ title, children }: { title: string; children?: ComponentChildren }): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    document.title = `${title} · Orrery`;
    heading.current?.focus({ preventScroll: true });
    return () => {
      document.title = "Orrery";
    };
  }, [title]);
  return (
    <header class="bar">
      <a class="button quiet" href={linkTo()} aria-label="Home" title="Home">
        <Icon path={ICONS.back} />
      </a>
      <h1 ref={heading} tabIndex={-1}>
        {title}
      </h1>
      {children}
    </header>
  );
}

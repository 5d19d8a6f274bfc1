// Rows that each lead to another screen.
import "./link-list.css";
import type { ComponentChildren, JSX } from "preact";
import { Icon } from "../../views/icon";
import { ICONS } from "./icons";

export function LinkList({ title, children }: { title?: string; children: ComponentChildren }): JSX.Element {
  return (
    <section class="link-list" aria-label={title}>
      {title && <h2>{title}</h2>}
      {children}
    </section>
  );
}

interface RowProps {
  readonly icon: string;
  readonly title: string;
  readonly note?: string;
  /** An address, or what to do. */
  readonly to: string | (() => void);
  readonly isDone?: boolean;
}

export function LinkRow({ icon, title, note, to, isDone }: RowProps): JSX.Element {
  const parts = (
    <>
      <Icon path={icon} />
      <span>
        <strong>{title}</strong> {note && <span class="soft">{note}</span>}
      </span>
      <Icon path={isDone ? ICONS.tick : ICONS.forward} />
    </>
  );
  return typeof to === "string" ? (
    <a class="link-row" data-done={isDone || undefined} href={to}>
      {parts}
    </a>
  ) : (
    <button type="button" class="link-row" onClick={to}>
      {parts}
    </button>
  );
}

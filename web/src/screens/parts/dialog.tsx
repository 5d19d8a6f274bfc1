import "./dialog.css";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../core/messages";
import { closeOnBack, follow } from "../../state/router";
import { IconButton } from "./icon-button";
import { ICONS } from "./icons";

interface DialogProps {
  readonly title: string;
  readonly onClose: () => void;
  readonly wide?: boolean;
  readonly children: ComponentChildren;
}

/** The browser would put the link's screen on top of the dialog's history entry, and so leave that behind. */
function followLink(event: MouseEvent): void {
  const address = event.target instanceof Element ? event.target.closest("a")?.getAttribute("href") : null;
  const isForElsewhere = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!address?.startsWith("#") || isForElsewhere || event.defaultPrevented) return;
  event.preventDefault();
  follow(address);
}

/** Open for as long as it is rendered. The browser traps the focus in it, and gives the focus back after. */
export function Dialog({ title, onClose, wide, children }: DialogProps): JSX.Element {
  const element = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const close = useRef(onClose);
  close.current = onClose;
  useLayoutEffect(() => closeOnBack(() => close.current()), []);
  useEffect(() => {
    const dialog = element.current;
    const opener = document.activeElement;
    dialog?.showModal();
    // A click on the backdrop is a click on the dialog itself, and on none of its children.
    dialog?.addEventListener("click", (event) => event.target === dialog && dialog.close());
    dialog?.addEventListener("click", followLink);
    return () => {
      if (opener instanceof HTMLElement) setTimeout(() => opener.focus({ preventScroll: true }));
    };
  }, []);
  return (
    <dialog ref={element} class={wide ? "dialog wide" : "dialog"} aria-labelledby={titleId} onClose={onClose}>
      <div class="dialog-head">
        <h2 id={titleId}>{title}</h2>
        <IconButton icon={ICONS.close} label={t("Close")} onClick={onClose} />
      </div>
      <div class="dialog-body" tabIndex={wide ? 0 : undefined}>
        {children}
      </div>
    </dialog>
  );
}

interface ConfirmProps {
  readonly title: string;
  readonly detail: string;
  readonly yes: string;
  readonly no: string;
  readonly onYes: () => void;
  readonly onClose: () => void;
}

export function Confirm({ title, detail, yes, no, onYes, onClose }: ConfirmProps): JSX.Element {
  const agree = (): void => {
    onClose();
    onYes();
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{detail}</p>
      <div class="buttons">
        <button type="button" class="button" onClick={onClose}>
          {no}
        </button>
        <button type="button" class="button primary" onClick={agree}>
          {yes}
        </button>
      </div>
    </Dialog>
  );
}

import "./copy-field.css";
import type { JSX } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { t } from "../../core/messages";
import { announce } from "../../state/notices";
import { Icon } from "../../views/icon";
import { IconButton } from "./icon-button";
import { ICONS } from "./icons";

interface Props {
  readonly label: string;
  readonly text: string;
  /** Called once the text has been copied or shared. */
  readonly onTaken?: () => void;
}

/** Text to take away. It is selected for copying, since plain HTTP has no clipboard API. */
export function CopyField({
  label,
  text,
  onTaken,
  children,
}: Props & { children?: JSX.Element | false }): JSX.Element {
  const field = useRef<HTMLTextAreaElement>(null);
  const [copied, setCopied] = useState<string | null>(null);
  const id = useId();
  const taken = (): void => {
    setCopied(text);
    announce(t("Copied."));
    onTaken?.();
  };
  const copy = (event: Event): void => {
    field.current?.select();
    if (!document.execCommand("copy")) navigator.clipboard?.writeText(text).then(taken, () => undefined);
    else if (event.currentTarget instanceof HTMLElement) event.currentTarget.focus();
  };
  return (
    <div class="copy-field">
      <label for={id}>{label}</label>
      <textarea
        id={id}
        ref={field}
        rows={1}
        wrap="off"
        readOnly
        value={text}
        onCopy={taken}
        onClick={(event) => event.currentTarget.select()}
      />
      <button
        type="button"
        class="button"
        aria-label={copied === text ? t("Copied: {label}", { label }) : t("Copy: {label}", { label })}
        onClick={copy}
      >
        <Icon path={ICONS.copy} />
        {copied === text ? t("Copied") : t("Copy")}
      </button>
      {children}
    </div>
  );
}

export const canShare = (): boolean => "share" in navigator;

/** Opens the device's list of apps. False if the user thought better of it. */
export const share = (url: string, text?: string): Promise<boolean> =>
  navigator.share({ url, text }).then(
    () => true,
    () => false,
  );

export function LinkField({ message, ...props }: Props & { message?: string }): JSX.Element {
  const send = (): void => void share(props.text, message).then((sent) => sent && props.onTaken?.());
  return (
    <CopyField {...props}>
      {canShare() && (
        <IconButton icon={ICONS.share} label={t("Share: {label}", { label: props.label })} onClick={send} />
      )}
    </CopyField>
  );
}

export const isLoopback = (): boolean => ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);

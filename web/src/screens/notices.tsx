// What the page has to say besides the screen. It takes a row of its own above that, and so covers nothing.
import "./notices.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../core/messages";
import { useBetweenMoves } from "../state/board/mid-move";
import { isOutdated } from "../state/browser/updates";
import { dismiss, notices } from "../state/notices";
import { path } from "../state/router";
import { hasUnsaved } from "../state/storage/storage";
import { IconButton } from "./parts/icon-button";
import { ICONS } from "./parts/icons";

function UpdateNotice(): JSX.Element {
  const [dismissed, setDismissed] = useState(false);
  // Each new screen asks again whether a reload would lose something.
  void path.value;
  return (
    <div class="update" aria-live="polite">
      {isOutdated.value && !dismissed && !hasUnsaved() && (
        <div class="notice">
          <span>{t("A new version is ready.")}</span>
          <button type="button" class="button primary" onClick={() => location.reload()}>
            {t("Update")}
          </button>
          <IconButton icon={ICONS.close} label={t("Later")} onClick={() => setDismissed(true)} />
        </div>
      )}
    </div>
  );
}

export function Notices(): JSX.Element {
  return (
    <>
      <div class="notices" role="alert">
        {useBetweenMoves(notices.value).map(({ text }) => (
          <div class="notice" key={text}>
            <span>{text}</span>
            <IconButton icon={ICONS.close} label={t("Dismiss")} onClick={() => dismiss(text)} />
          </div>
        ))}
      </div>
      <UpdateNotice />
    </>
  );
}

// What the page has to say besides the screen. It takes a row of its own above that, and so covers nothing.
import "./notices.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../core/messages";
import { useBetweenMoves } from "../state/board/mid-move";
import { isOutdated, isReplaced, removeOfflineCopy } from "../state/browser/updates";
import { dismiss, notices } from "../state/notices";
import { path } from "../state/router";
import { hasUnsaved } from "../state/storage/storage";
import { Confirm } from "./parts/dialog";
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

function ReplacedNotice(): JSX.Element {
  const [step, setStep] = useState<"telling" | "asking" | "dismissed">("telling");
  return (
    <div class="replaced" aria-live="polite">
      {isReplaced.value && step !== "dismissed" && !hasUnsaved() && (
        <div class="notice">
          <span>{t("The site shows another page just now, so this is your offline copy.")}</span>
          <button type="button" class="button" onClick={() => setStep("asking")}>
            {t("See that page")}
          </button>
          <IconButton icon={ICONS.close} label={t("Dismiss")} onClick={() => setStep("dismissed")} />
        </div>
      )}
      {step === "asking" && (
        <Confirm
          title={t("Remove the offline copy?")}
          detail={t(
            "It hides the site's own page. Without it you cannot play, or open your games, until Orrery is back at this address.",
          )}
          yes={t("Remove it")}
          no={t("Keep it")}
          onYes={removeOfflineCopy}
          onClose={() => setStep("telling")}
        />
      )}
    </div>
  );
}

export function Notices(): JSX.Element {
  return (
    <>
      <div class="notices" role="alert">
        {useBetweenMoves(notices.value).map(({ key, text, link }) => (
          <div class="notice" key={key}>
            <span>{text}</span>
            {link && (
              <a class="button primary" href={link.address}>
                {link.label}
              </a>
            )}
            <IconButton icon={ICONS.close} label={t("Dismiss")} onClick={() => dismiss(key)} />
          </div>
        ))}
      </div>
      <UpdateNotice />
      <ReplacedNotice />
    </>
  );
}

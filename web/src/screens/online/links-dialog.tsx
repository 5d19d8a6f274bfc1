// A game's two lasting links, which must never be mistaken for each other or for the invitation.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t, tx } from "../../core/messages";
import type { GameSubscription } from "../../state/online/subscription";
import { fullLink } from "../../state/share/link";
import { previewLink } from "../../state/share/preview-link";
import { Icon } from "../../views/icon";
import { CopyField, LinkField } from "../parts/copy-field";
import { Dialog } from "../parts/dialog";
import { ICONS } from "../parts/icons";
import { QrCode } from "./qr-code";

/** Hidden until it is asked for, so that it is neither sent nor scanned by mistake. */
export function PrivateLink({
  subscription,
  open,
}: {
  subscription: GameSubscription;
  open?: boolean;
}): JSX.Element | null {
  const [shown, setShown] = useState(open);
  const seat = subscription.seat.value;
  if (!seat?.secret) return null;
  const link = fullLink("private-do-not-share", subscription.id, seat.secret);
  return (
    <section class="private-link" aria-label={t("Your private link")}>
      <h3>
        <Icon path={ICONS.lock} /> {t("Your private link")}
      </h3>
      <p>
        {t(
          "It brings your seat to another device, or back if this browser forgets it, as those of chat apps do.",
        )}{" "}
        {tx("<b>Never send it to your opponent:</b> whoever has it can move your pieces.", {
          b: (words) => <strong>{words}</strong>,
        })}
      </p>
      {shown ? (
        <>
          <CopyField label={t("Private link")} text={link} onTaken={() => subscription.markLinkKept()} />
          <QrCode text={link} label={t("The private link as a QR code")} />
        </>
      ) : (
        <button type="button" class="button" onClick={() => setShown(true)}>
          {t("Show my private link")}
        </button>
      )}
    </section>
  );
}

export function LinksDialog({
  subscription,
  keeping,
  onClose,
}: {
  subscription: GameSubscription;
  keeping: boolean;
  onClose: () => void;
}): JSX.Element {
  return (
    <Dialog title={keeping ? t("Keep your seat") : t("Links")} onClose={onClose}>
      {!keeping && <LinkField label={t("Link for watching")} text={previewLink("watch", subscription.id)} />}
      <PrivateLink subscription={subscription} open={keeping} />
    </Dialog>
  );
}

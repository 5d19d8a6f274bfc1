// The offer of alerts, made once the player has something to wait for.
import type { JSX } from "preact";
import { t } from "../../core/messages";
import { mayOfferAlerts, turnAlertsOn } from "../../state/online/alerts";
import { changeSettings } from "../../state/settings";
import { RequestButton, RequestState, useRequest } from "./request";

export function AlertOffer({ question }: { question: string }): JSX.Element | null {
  const request = useRequest();
  if (!mayOfferAlerts() && !request.failure) return null;
  return (
    <div class="panel">
      <p>{question}</p>
      <RequestState request={request} />
      <div class="buttons">
        <RequestButton request={request} work={turnAlertsOn}>
          {t("Turn on alerts")}
        </RequestButton>
        <button type="button" class="button" onClick={() => changeSettings({ alerts: false })}>
          {t("No, thanks")}
        </button>
      </div>
    </div>
  );
}

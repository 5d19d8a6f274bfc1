// Blocking someone, or reporting them to the host.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../core/messages";
import { notify } from "../../state/notices";
import { requestOnce } from "../../state/online/connection";
import type { Person } from "../../state/online/site-protocol";
import { Name } from "../online/name";
import { RequestButton, RequestForm, RequestState, useRequest } from "../online/request";
import { Dialog } from "../parts/dialog";
import { Field } from "../parts/fields";

const LONGEST_REASON = 200;

interface Props {
  readonly person: Person;
  /** The fields by which the server finds them. */
  readonly target: { readonly member: string } | { readonly room: string; readonly line: number };
  readonly quotation?: string;
  readonly onClose: () => void;
}

export function ComplaintDialog({ person, target, quotation, onClose }: Props): JSX.Element {
  const [reason, setReason] = useState("");
  const [isReported, setReported] = useState(false);
  const blocking = useRequest();
  const block = async (until: AbortSignal): Promise<void> => {
    await requestOnce("block", target, until);
    notify(t("They are blocked. You can undo that under Account."));
    onClose();
  };
  return (
    <Dialog title={t("Block or report")} onClose={onClose}>
      <p>
        <Name person={person} />
        {quotation && [": ", <bdi key="said">{quotation}</bdi>]}
      </p>
      <p class="soft small">{t("Blocking hides what they say, and stops their challenges.")}</p>
      <RequestState request={blocking} />
      <RequestButton request={blocking} work={block}>
        {t("Block")}
      </RequestButton>
      {isReported ? (
        <p role="status">{t("Your report has gone to the host.")}</p>
      ) : (
        <RequestForm
          submit={t("Report to the host")}
          onSubmit={(until) =>
            requestOnce("report", { ...target, reason }, until).then(() => setReported(true))
          }
        >
          <Field
            label={t("What is wrong?")}
            value={reason}
            maxLength={LONGEST_REASON}
            required={!quotation}
            onChange={setReason}
          />
        </RequestForm>
      )}
    </Dialog>
  );
}

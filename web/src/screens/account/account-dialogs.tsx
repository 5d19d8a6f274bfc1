// What a member does with the password, and to their bots.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../core/messages";
import { notify } from "../../state/notices";
import { deleteAccount, renewRecoveryCode } from "../../state/online/account";
import { postJson } from "../../state/online/api";
import { requestOnce } from "../../state/online/connection";
import { Name } from "../online/name";
import { RequestButton, RequestForm, RequestState, useRequest } from "../online/request";
import { CopyField } from "../parts/copy-field";
import { Confirm, Dialog } from "../parts/dialog";
import { Field } from "../parts/fields";
import { PasswordField } from "./password-field";

interface Props {
  readonly onClose: () => void;
}

export function PasswordDialog({ onClose }: Props): JSX.Element {
  const [password, setPassword] = useState("");
  const [newPassword, setNewPassword] = useState("");
  const change = async (): Promise<void> => {
    await postJson("password", { password, newPassword });
    notify(t("The password is changed, and your other devices are signed out."));
    onClose();
  };
  return (
    <Dialog title={t("Change the password")} onClose={onClose}>
      <RequestForm submit={t("Change it")} onSubmit={change}>
        <PasswordField label={t("Present password")} value={password} onChange={setPassword} />
        <PasswordField label={t("New password")} isNew value={newPassword} onChange={setNewPassword} />
      </RequestForm>
    </Dialog>
  );
}

export function RecoveryCodeDialog({ onClose }: Props): JSX.Element {
  const [password, setPassword] = useState("");
  return (
    <Dialog title={t("New recovery code")} onClose={onClose}>
      <RequestForm submit={t("Make a new code")} onSubmit={() => renewRecoveryCode(password).then(onClose)}>
        <p>{t("The old code will stop working.")}</p>
        <PasswordField label={t("Password")} value={password} onChange={setPassword} />
      </RequestForm>
    </Dialog>
  );
}

export function DeleteDialog({ onClose }: Props): JSX.Element {
  const [password, setPassword] = useState("");
  return (
    <Dialog title={t("Delete the account")} onClose={onClose}>
      <RequestForm
        submit={t("Delete it for ever")}
        onSubmit={() => deleteAccount(password).then(() => notify(t("Your account is deleted.")))}
      >
        <p>
          {t(
            "Your name, ratings, chat and bots are deleted, and unfinished games are resigned. Your opponents keep the games, without your name. Events that you run go on without an organiser, or are cancelled if they have not begun. This cannot be undone.",
          )}
        </p>
        <PasswordField label={t("Password")} value={password} onChange={setPassword} />
      </RequestForm>
    </Dialog>
  );
}

export function BotsDialog({
  bots,
  onChange,
  onClose,
}: Props & { bots: readonly string[]; onChange: () => void }): JSX.Element {
  const [name, setName] = useState("");
  const [issued, setIssued] = useState<{ name: string; token: string } | null>(null);
  const [doomed, setDoomed] = useState<string | null>(null);
  const request = useRequest();
  const issue = async (bot: string, until: AbortSignal): Promise<void> => {
    setIssued(await requestOnce("bot-token", { name: bot }, until));
    setName("");
    onChange();
  };
  const remove = (bot: string): void =>
    request.start((until) =>
      requestOnce("bot-delete", { name: bot }, until).then(() => {
        setIssued(null);
        onChange();
      }),
    );
  return (
    <Dialog title={t("Bots")} onClose={onClose}>
      <p class="soft">
        {t(
          "A bot is a program that plays under its own name, and is always labelled. Its token is its password.",
        )}
      </p>
      {issued && (
        <div class="panel" data-due role="status">
          <CopyField label={t("Token for {name}", { name: issued.name })} text={issued.token} />
          <span class="soft small">{t("It is shown only now, and replaces any earlier one.")}</span>
        </div>
      )}
      {bots.map((bot) => (
        <div key={bot} class="account-row">
          <Name person={{ name: bot, account: "bot" }} links />
          <RequestButton request={request} work={(until) => issue(bot, until)}>
            {t("New token")}
          </RequestButton>
          <button type="button" class="button" onClick={() => setDoomed(bot)}>
            {t("Delete")}
          </button>
        </div>
      ))}
      <RequestState request={request} />
      <RequestForm submit={t("Make the bot")} onSubmit={(until) => issue(name, until)}>
        <Field label={t("A new bot's name")} value={name} autocapitalize="none" required onChange={setName} />
      </RequestForm>
      {doomed && (
        <Confirm
          title={t("Delete {name}?", { name: doomed })}
          detail={t("Its ratings are deleted with it.")}
          yes={t("Delete")}
          no={t("Keep it")}
          onYes={() => remove(doomed)}
          onClose={() => setDoomed(null)}
        />
      )}
    </Dialog>
  );
}

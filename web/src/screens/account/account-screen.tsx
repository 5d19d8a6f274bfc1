// The account of a member, or the way to one for a guest.
import "./account.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../core/messages";
import { downloadAccount, newRecoveryCode, signOut } from "../../state/online/account";
import { browserHasPush, hasAlerts, turnAlertsOff, turnAlertsOn } from "../../state/online/alerts";
import { request as ask, listen, requestOnce } from "../../state/online/connection";
import { identity, me } from "../../state/online/identity";
import type { SiteReplies } from "../../state/online/site-protocol";
import { linkTo, replaceWith } from "../../state/router";
import { download } from "../../state/share/export";
import { ConnectionBadge } from "../online/connection-badge";
import { Name, profileAddress } from "../online/name";
import { RequestButton, RequestState, useRequest } from "../online/request";
import { useMine } from "../online/use-topic";
import { Bar } from "../parts/bar";
import { CopyField } from "../parts/copy-field";
import { ICONS } from "../parts/icons";
import { LinkList, LinkRow } from "../parts/link-list";
import { BotsDialog, DeleteDialog, PasswordDialog, RecoveryCodeDialog } from "./account-dialogs";
import { returnTo } from "./sign-in-first";
import { SignInForm } from "./sign-in-form";

type Account = SiteReplies["account"];

function useAccount(): [Account | undefined, refresh: () => void] {
  const [account, setAccount] = useState<Account>();
  const refresh = (): void => void ask("account").then(setAccount, () => undefined);
  useEffect(() => listen({ opened: refresh }), []);
  return [account, refresh];
}

function RecoveryCode({ code, name }: { code: string; name: string }): JSX.Element {
  const save = (): void =>
    // Verbatim: a file's name.
    download(
      "orrery-recovery-code.txt",
      "text/plain",
      `${t("Recovery code for {name} at {site}: {code}", { name, site: location.host, code })}\n`,
    );
  const goOn = (): void => {
    newRecoveryCode.value = null;
  };
  return (
    <section class="panel" data-due aria-label={t("Your recovery code")}>
      <h2>{t("Your recovery code")}</h2>
      <p>
        {t(
          "If you forget your password, this is the way back in. It is shown only now, so keep it somewhere safe.",
        )}
      </p>
      <code class="recovery-code">{code}</code>
      <CopyField label={t("Recovery code")} text={code} />
      <div class="buttons">
        <button type="button" class="button" onClick={save}>
          {t("Download")}
        </button>
        <button type="button" class="button primary" onClick={goOn}>
          {t("I have kept it")}
        </button>
      </div>
    </section>
  );
}

function Alerts(): JSX.Element | null {
  const request = useRequest();
  if (!me.value?.push) return null;
  return (
    <section class="online-section" aria-label={t("Alerts")}>
      <h2>{t("Alerts")}</h2>
      <p class="soft">
        {t(
          "This device can tell you of your move in a slow game, a challenge, and a game or an event that begins.",
        )}
      </p>
      <RequestState request={request} />
      {browserHasPush() ? (
        <RequestButton request={request} work={hasAlerts() ? turnAlertsOff : turnAlertsOn}>
          {hasAlerts() ? t("Turn off alerts") : t("Turn on alerts")}
        </RequestButton>
      ) : (
        <p>
          {t(
            "This browser cannot. It needs HTTPS, and on an iPhone, Orrery must be added to the home screen.",
          )}
        </p>
      )}
    </section>
  );
}

function Blocked({
  blocks,
  onChange,
}: Pick<Account, "blocks"> & { onChange: () => void }): JSX.Element | null {
  const request = useRequest();
  if (blocks.length === 0) return null;
  return (
    <section class="online-section" aria-label={t("Blocked")}>
      <h2>{t("Blocked")}</h2>
      {blocks.map(({ block, ...person }) => (
        <div key={block} class="account-row">
          <Name person={person} />
          <RequestButton
            request={request}
            work={(until) => requestOnce("unblock", { block }, until).then(onChange)}
          >
            {t("Unblock")}
          </RequestButton>
        </div>
      ))}
      <RequestState request={request} />
    </section>
  );
}

function Membership({
  name,
  bots,
  onChange,
}: {
  name: string;
  bots: readonly string[];
  onChange: () => void;
}): JSX.Element {
  const [dialog, setDialog] = useState<"password" | "code" | "bots" | "delete" | null>(null);
  const request = useRequest();
  const close = (): void => setDialog(null);
  return (
    <>
      <LinkList>
        <LinkRow icon={ICONS.people} title={t("Play online")} to={linkTo("online")} />
        <LinkRow icon={ICONS.person} title={t("Your profile")} note={name} to={profileAddress(name)} />
      </LinkList>
      <RequestState request={request} />
      <div class="buttons">
        <RequestButton request={request} work={() => signOut(false)}>
          {t("Sign out")}
        </RequestButton>
        <RequestButton request={request} work={() => signOut(true)}>
          {t("Sign out everywhere")}
        </RequestButton>
      </div>
      <LinkList>
        <LinkRow icon={ICONS.lock} title={t("Change the password")} to={() => setDialog("password")} />
        <LinkRow icon={ICONS.lock} title={t("New recovery code")} to={() => setDialog("code")} />
        <LinkRow icon={ICONS.settings} title={t("Bots")} to={() => setDialog("bots")} />
        <LinkRow
          icon={ICONS.download}
          title={t("Export everything")}
          to={() => request.busy || request.start(downloadAccount)}
        />
        <LinkRow icon={ICONS.bin} title={t("Delete the account")} to={() => setDialog("delete")} />
      </LinkList>
      {dialog === "password" && <PasswordDialog onClose={close} />}
      {dialog === "code" && <RecoveryCodeDialog onClose={close} />}
      {dialog === "bots" && <BotsDialog bots={bots} onChange={onChange} onClose={close} />}
      {dialog === "delete" && <DeleteDialog onClose={close} />}
    </>
  );
}

export function AccountScreen(): JSX.Element {
  const [account, refresh] = useAccount();
  const { member, claims } = identity.value;
  const code = newRecoveryCode.value;
  useMine();
  useEffect(() => {
    const steps = returnTo.peek();
    if (member && !code && !claims && steps) replaceWith(...steps);
  }, [member, code, claims]);
  useEffect(
    () => () => {
      returnTo.value = null;
    },
    [],
  );
  return (
    <main class="sheet online-sheet">
      <Bar title={t("Account")} status={<ConnectionBadge />} />
      {member && code && <RecoveryCode code={code} name={member} />}
      {member && !code && <Membership name={member} bots={account?.bots ?? []} onChange={refresh} />}
      {!member && <SignInForm />}
      {!(member && code) && <Alerts />}
      <Blocked blocks={account?.blocks ?? []} onChange={refresh} />
      <LinkList>
        <LinkRow icon={ICONS.eye} title={t("What the server stores")} to={linkTo("privacy")} />
      </LinkList>
    </main>
  );
}

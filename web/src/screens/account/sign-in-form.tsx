// Signing in, signing up, and recovering an account.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../core/messages";
import { hasGuestGames, signIn } from "../../state/online/account";
import { me } from "../../state/online/identity";
import { RequestForm } from "../online/request";
import { Choice } from "../parts/choice";
import { Field, Tick } from "../parts/fields";
import { PasswordField } from "./password-field";

const ROUTES = { "sign-in": t("Sign in"), "sign-up": t("Sign up"), recover: t("Recover") } as const;
const SUBMIT = {
  "sign-in": t("Sign in"),
  "sign-up": t("Create my account"),
  recover: t("Set the new password"),
} as const;

export function SignInForm(): JSX.Element {
  const [route, setRoute] = useState<keyof typeof ROUTES>("sign-in");
  const [name, setName] = useState("");
  const [password, setPassword] = useState("");
  const [recoveryCode, setRecoveryCode] = useState("");
  const [claims, setClaims] = useState(true);
  const isClosed = route === "sign-up" && me.value?.registration === false;
  const fields = route === "recover" ? { name, recoveryCode, newPassword: password } : { name, password };
  return (
    <>
      <p>
        {t(
          "You can play without an account. With one, your online games follow you to any device, and you can play rated games and run events.",
        )}
      </p>
      <Choice
        label={t("I want to")}
        options={(["sign-in", "sign-up", "recover"] as const).map((each) => [each, ROUTES[each]])}
        value={route}
        note={
          route === "recover"
            ? t("For a forgotten password. Without the recovery code, only the host can help.")
            : undefined
        }
        onChange={setRoute}
      />
      {isClosed ? (
        <p>{t("This server takes no new members.")}</p>
      ) : (
        <RequestForm key={route} submit={SUBMIT[route]} onSubmit={() => signIn(route, fields, claims)}>
          <Field
            label={t("Name")}
            value={name}
            autocomplete="username"
            autocapitalize="none"
            spellcheck={false}
            required
            note={
              route === "sign-up"
                ? t("2 to 20 letters, digits, _ or -. Everyone can see it. No e-mail is needed.")
                : undefined
            }
            onChange={setName}
          />
          {route === "recover" && (
            <Field
              label={t("Recovery code")}
              value={recoveryCode}
              autocomplete="off"
              autocapitalize="characters"
              spellcheck={false}
              required
              onChange={setRecoveryCode}
            />
          )}
          <PasswordField
            label={route === "recover" ? t("New password") : t("Password")}
            isNew={route !== "sign-in"}
            value={password}
            onChange={setPassword}
          />
          {hasGuestGames() && (
            <Tick checked={claims} onChange={setClaims}>
              {t("Add this browser's online games to the account")}
            </Tick>
          )}
        </RequestForm>
      )}
    </>
  );
}

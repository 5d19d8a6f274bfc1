import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { t } from "../../core/messages";
import { linkTo, path } from "../../state/router";

/** The screen that sent the player to sign in. */
export const returnTo = signal<readonly string[] | null>(null);

export function SignInFirst({ why }: { why: string }): JSX.Element {
  const remember = (): void => {
    returnTo.value = path.peek();
  };
  return (
    <>
      <p>{why}</p>
      <a class="button primary" href={linkTo("account")} onClick={remember}>
        {t("Sign in or sign up")}
      </a>
    </>
  );
}

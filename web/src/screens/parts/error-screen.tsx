import type { JSX } from "preact";
import { t } from "../../core/messages";
import { linkTo } from "../../state/router";
import { Bar } from "./bar";

export function ErrorScreen({ title, detail }: { title: string; detail: string }): JSX.Element {
  return (
    <main class="sheet">
      <Bar title={title} />
      <p>{detail}</p>
      <div class="buttons">
        <a class="button" href={linkTo()}>
          {t("Home")}
        </a>
        <a class="button" href={linkTo("games")}>
          {t("Your games")}
        </a>
      </div>
    </main>
  );
}

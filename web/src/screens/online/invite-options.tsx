// The part of the new-game screen that makes a game on the server.

import type { JSX } from "preact";
import { t, tc } from "../../core/messages";
import type { Setup } from "../../core/types";
import { createGame, onlineClock } from "../../state/online/seating";
import { clockNote } from "../../state/online/text";
import { replaceWith } from "../../state/router";
import { changeSettings, ONLINE_CLOCKS, settings } from "../../state/settings";
import { Choice } from "../parts/choice";
import { NameField } from "../parts/name-field";
import { RequestState, useRequest } from "./request";

export function InviteOptions({
  listed,
  onListed,
}: {
  listed: boolean;
  onListed: (listed: boolean) => void;
}): JSX.Element {
  const { onlineClock: choice } = settings.value;
  const label = (each: typeof choice): string =>
    typeof each === "number"
      ? t("{days, plural, one {# day} other {# days}}", { days: each })
      : each === "none"
        ? tc("clock", "None")
        : each;
  return (
    <>
      <Choice
        label={t("Clock")}
        options={ONLINE_CLOCKS.map((each) => [each, label(each)])}
        value={choice}
        note={clockNote(onlineClock(choice))}
        onChange={(chosen) => changeSettings({ onlineClock: chosen })}
      />
      <Choice
        label={t("Who may join")}
        options={[
          [false, t("Whom I invite")],
          [true, t("Anyone in the lobby")],
        ]}
        value={listed}
        onChange={(chosen) => {
          onListed(chosen);
          changeSettings({ listed: chosen });
        }}
      />
      <NameField />
    </>
  );
}

export function InviteButton({ setup, listed }: { setup: Setup; listed: boolean }): JSX.Element {
  const request = useRequest();
  const create = (): void =>
    request.start(async (until) => replaceWith("online", await createGame(setup, listed, until)));
  return (
    <>
      <RequestState request={request} />
      <button type="button" class="button primary" disabled={request.busy} onClick={create}>
        {t("Create the game")}
      </button>
    </>
  );
}

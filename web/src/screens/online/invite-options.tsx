// The part of the new-game screen that makes a game on the server.

import type { JSX } from "preact";
import { t } from "../../core/messages";
import type { Setup } from "../../core/types";
import { USUAL_CLOCKS } from "../../state/game/clocks";
import { createGame, onlineClock } from "../../state/online/seating";
import { clockNote } from "../../state/online/text";
import { replaceWith } from "../../state/router";
import { changeSettings, DAYS, settings } from "../../state/settings";
import { Choice } from "../parts/choice";
import { ClockChoice } from "../parts/clock-choice";
import { NameField } from "../parts/name-field";
import { RequestState, useRequest } from "./request";

export function InviteOptions({
  listed,
  onListed,
  onClockFault,
}: {
  listed: boolean;
  onListed: (listed: boolean) => void;
  onClockFault: (isFaulty: boolean) => void;
}): JSX.Element {
  const { onlineClock: choice } = settings.value;
  return (
    <>
      <ClockChoice
        presets={[...USUAL_CLOCKS, ...DAYS, "none"]}
        value={choice}
        note={clockNote(onlineClock(choice))}
        onChange={(chosen) => changeSettings({ onlineClock: chosen })}
        onFault={onClockFault}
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

export function InviteButton({
  setup,
  listed,
  disabled,
}: {
  setup: Setup;
  listed: boolean;
  disabled: boolean;
}): JSX.Element {
  const request = useRequest();
  const create = (): void =>
    request.start(async (until) => replaceWith("online", await createGame(setup, listed, until)));
  return (
    <>
      <RequestState request={request} />
      <button type="button" class="button primary" disabled={disabled || request.busy} onClick={create}>
        {t("Create the game")}
      </button>
    </>
  );
}

// The part of the new-game screen that makes a game on the server.

import type { Setup } from "orrery-chess/types";
import type { JSX } from "preact";
import { t } from "../../core/messages";
import { USUAL_CLOCKS } from "../../state/game/clocks";
import { isMember } from "../../state/online/identity";
import { createGame, type Invitation, isUsualSetup, onlineClock } from "../../state/online/seating";
import { clockNote } from "../../state/online/text";
import { replaceWith } from "../../state/router";
import { changeSettings, DAYS, settings } from "../../state/settings";
import { Choice } from "../parts/choice";
import { ClockChoice } from "../parts/clock-choice";
import { Field, Tick } from "../parts/fields";
import { GuestName } from "./guest-name";
import { RatedChoice } from "./rated-choice";
import { RequestState, useRequest } from "./request";

/** Who may take the other seat. */
export type Invitee = Pick<Invitation, "listed" | "opponent">;

const mayBeRated = (setup: Setup, { listed }: Invitee): boolean =>
  isMember() && !listed && isUsualSetup(setup);

export function InviteOptions({
  setup,
  invitee,
  onInvitee,
  onClockFault,
}: {
  setup: Setup;
  invitee: Invitee;
  onInvitee: (invitee: Invitee) => void;
  onClockFault: (isFaulty: boolean) => void;
}): JSX.Element {
  const { onlineClock: choice, ratedOnline, publicOnline } = settings.value;
  const { listed, opponent } = invitee;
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
          ["invited", t("Whom I invite")],
          ["anyone", t("Anyone in the lobby")],
          ["member", t("A member")],
        ]}
        value={opponent !== undefined ? "member" : listed ? "anyone" : "invited"}
        onChange={(chosen) => {
          onInvitee({ listed: chosen === "anyone", opponent: chosen === "member" ? "" : undefined });
          changeSettings({ listed: chosen === "anyone" });
        }}
      />
      {opponent !== undefined && (
        <Field
          label={t("The member's name")}
          value={opponent}
          autocapitalize="none"
          onChange={(name) => onInvitee({ listed, opponent: name })}
        />
      )}
      {mayBeRated(setup, invitee) && (
        <RatedChoice rated={ratedOnline} onChange={(chosen) => changeSettings({ ratedOnline: chosen })} />
      )}
      <GuestName />
      {!listed && (
        <Tick checked={publicOnline} onChange={(chosen) => changeSettings({ publicOnline: chosen })}>
          {t("List this game, so that anyone can watch")}
        </Tick>
      )}
    </>
  );
}

export function InviteButton({
  setup,
  invitee,
  disabled,
}: {
  setup: Setup;
  invitee: Invitee;
  disabled: boolean;
}): JSX.Element {
  const request = useRequest();
  const { ratedOnline, publicOnline } = settings.value;
  const invitation = { ...invitee, rated: ratedOnline && mayBeRated(setup, invitee), public: publicOnline };
  const create = (): void =>
    request.start(async (until) => replaceWith("online", await createGame(setup, invitation, until)));
  return (
    <>
      <RequestState request={request} />
      <button
        type="button"
        class="button primary"
        disabled={disabled || request.busy || invitee.opponent?.trim() === ""}
        onClick={create}
      >
        {invitee.opponent === undefined ? t("Create the game") : t("Send the challenge")}
      </button>
    </>
  );
}

// A player's own part in an event: entering, pausing, and finding the board.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../core/messages";
import { type Meeting, meetingsOf } from "../../state/events/crosstable";
import { isOver, pointsWords, STATE_NOTES } from "../../state/events/text";
import { requestOnce } from "../../state/online/connection";
import { isMember } from "../../state/online/identity";
import { noteGuestsRequest, ownName } from "../../state/online/seating";
import type { Entry, EventState } from "../../state/online/site-protocol";
import { goTo, linkTo } from "../../state/router";
import { SignInFirst } from "../account/sign-in-first";
import { AlertOffer } from "../online/alert-offer";
import { GuestName } from "../online/guest-name";
import { Name } from "../online/name";
import { RequestButton, RequestForm, RequestState, useRequest } from "../online/request";
import { Confirm } from "../parts/dialog";

async function enter(event: string, until: AbortSignal): Promise<void> {
  await requestOnce("event-enter", { event, name: ownName() }, until);
  noteGuestsRequest();
}

function Entering({ event }: { event: EventState }): JSX.Element {
  if (!event.takesEntries)
    return <p class="soft">{t("It takes no more players, but you can watch any game.")}</p>;
  if (event.rated && !isMember())
    return <SignInFirst why={t("Rated games are for members. Sign in first.")} />;
  return (
    <RequestForm submit={t("Enter")} onSubmit={(until) => enter(event.event, until)}>
      <GuestName required />
      {event.status === "running" && event.format === "swiss" && (
        <p class="soft small">{t("You start with half a point, and play from the next round.")}</p>
      )}
    </RequestForm>
  );
}

function LeagueGames({
  event,
  meetings,
}: {
  event: EventState;
  meetings: readonly Meeting[];
}): JSX.Element | null {
  const request = useRequest();
  const left = meetings.filter(({ pairing }) => pairing.state === "unplayed");
  const play = async (opponent: number, until: AbortSignal): Promise<void> =>
    goTo("online", (await requestOnce("event-play", { event: event.event, opponent }, until)).game);
  if (left.length === 0) return null;
  return (
    <>
      {left.map(
        ({ opponent, colour }) =>
          opponent && (
            <div key={opponent.number} class="league-game">
              <span>
                <Name person={opponent} links />
                <small class="soft">
                  {STATE_NOTES[opponent.state] ||
                    t("You play {colour, select, white {White} other {Black}}", { colour })}
                </small>
              </span>
              {opponent.state === "active" && (
                <RequestButton request={request} work={(until) => play(opponent.number, until)}>
                  {t("Play now")}
                </RequestButton>
              )}
            </div>
          ),
      )}
      <RequestState request={request} />
    </>
  );
}

function activeWords(
  { status, format, clock, round, rounds }: EventState,
  meetings: readonly Meeting[],
): string {
  if (status === "upcoming")
    return format === "league"
      ? t("You are in. Your games will be listed here.")
      : t("You are in. Stay on this page, and you will be taken to your board.");
  if (format !== "league") {
    if (round >= rounds) return t("You have no more games. The others are finishing theirs.");
    const bye = meetings.find(({ pairing }) => pairing.round === round && pairing.state === "bye");
    return bye
      ? t("You have a bye in this round, which scores {points}. Stay on this page for the next.", {
          points: pointsWords(bye.points ?? 0),
        })
      : t("Stay on this page, and you will be taken to your next game.");
  }
  if (!meetings.some(({ pairing }) => pairing.state === "unplayed"))
    return t("You have no more games. The others are finishing theirs.");
  return clock && "days" in clock
    ? t("Start each game when you like. Your opponent is told.")
    : t(
        "Agree a time with your opponent, and then either of you presses Play now. If one does not come, you can try again.",
      );
}

const INACTIVE_WORDS = {
  paused: t("You are taking a break, and will not be paired."),
  absent: t("You missed a game, so you will not be paired until you come back."),
  withdrawn: t("You have withdrawn."),
  removed: t("The organiser has removed you from this event."),
} as const;

function Entered({ event, entry: { number, state } }: { event: EventState; entry: Entry }): JSX.Element {
  const [isLeaving, setLeaving] = useState(false);
  const request = useRequest();
  const meetings = meetingsOf(event).get(number) ?? [];
  const playing = meetings.filter(({ pairing }) => pairing.state === "playing");
  const leave = (pause: boolean, until: AbortSignal): Promise<unknown> =>
    requestOnce("event-leave", { event: event.event, pause }, until);
  return (
    <>
      {playing.map(({ pairing, opponent }) => (
        <a key={pairing.game} class="button primary own-game" href={linkTo("online", pairing.game ?? "")}>
          {t("Go to your game against {name}", { name: opponent?.name ?? t("Anonymous") })}
        </a>
      ))}
      {(state !== "active" || playing.length === 0) && (
        <p role="status">{state === "active" ? activeWords(event, meetings) : INACTIVE_WORDS[state]}</p>
      )}
      {state === "active" && <LeagueGames event={event} meetings={meetings} />}
      <RequestState request={request} />
      <div class="buttons">
        {state === "active" && event.status === "running" && (
          <RequestButton request={request} work={(until) => leave(true, until)}>
            {t("Take a break")}
          </RequestButton>
        )}
        {state !== "active" && state !== "removed" && (
          <RequestButton request={request} primary work={(until) => enter(event.event, until)}>
            {t("Come back")}
          </RequestButton>
        )}
        {state !== "withdrawn" && state !== "removed" && (
          <button type="button" class="button" onClick={() => setLeaving(true)}>
            {t("Withdraw")}
          </button>
        )}
      </div>
      {isLeaving && (
        <Confirm
          title={t("Withdraw from the event?")}
          detail={t("Your results stay, and a game that has begun goes on.")}
          yes={t("Withdraw")}
          no={t("Stay in")}
          onYes={() => request.start((until) => leave(false, until))}
          onClose={() => setLeaving(false)}
        />
      )}
    </>
  );
}

export function OwnEntry({ event, entry }: { event: EventState; entry: Entry | null }): JSX.Element | null {
  if (isOver(event)) return null;
  return (
    <>
      <section class="panel" data-due={entry !== null} aria-label={t("Your entry")}>
        {entry ? <Entered event={event} entry={entry} /> : <Entering event={event} />}
      </section>
      {entry?.state === "active" && (
        <AlertOffer question={t("Be told when your game begins, even if you close this page?")} />
      )}
    </>
  );
}

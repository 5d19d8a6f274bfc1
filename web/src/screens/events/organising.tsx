// What only the organiser sees of an event.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../core/messages";
import { entrantsOf } from "../../state/events/crosstable";
import { isOver, pairingWords } from "../../state/events/text";
import { requestOnce } from "../../state/online/connection";
import type { EventState, Pairing, Standing } from "../../state/online/site-protocol";
import { personWords } from "../../state/online/text";
import { linkTo } from "../../state/router";
import { resultWords } from "../../state/text";
import { RequestButton, RequestForm, RequestState, useRequest } from "../online/request";
import { Choice } from "../parts/choice";
import { Confirm, Dialog } from "../parts/dialog";
import { Select } from "../parts/fields";

const RESULTS = ["1-0", "1/2-1/2", "0-1", "0-0"] as const;

interface Props {
  readonly event: EventState;
  readonly onClose: () => void;
}

const removable = ({ standings }: EventState): Standing[] =>
  standings.filter(({ state }) => state !== "removed");

/** The latest first. The server knows whether both players of a game under way have moved. */
const settleable = ({ pairings }: EventState): Pairing[] =>
  pairings.filter(({ state }) => state !== "played" && state !== "bye").reverse();

const keyOf = ({ round, white, black }: Pairing): string => `${round} ${white} ${black}`;

function RemoveDialog({ event, onClose }: Props): JSX.Element {
  const [entrant, setEntrant] = useState("");
  const options = removable(event).map((standing): [string, string] => [
    String(standing.number),
    `${event.standings.indexOf(standing) + 1}. ${personWords(standing)}`,
  ]);
  return (
    <Dialog title={t("Remove a player")} onClose={onClose}>
      <RequestForm
        submit={t("Remove")}
        disabled={!entrant}
        onSubmit={(until) =>
          requestOnce("event-remove", { event: event.event, entrant: Number(entrant) }, until).then(onClose)
        }
      >
        <Select
          label={t("Player")}
          options={[["", t("Choose…")], ...options]}
          value={entrant}
          onChange={setEntrant}
        />
        <p class="soft">
          {t("They are paired no more. Their results stay, and a game that has begun goes on.")}
        </p>
      </RequestForm>
    </Dialog>
  );
}

function SettleDialog({ event, onClose }: Props): JSX.Element {
  const [key, setKey] = useState("");
  const [result, setResult] = useState<(typeof RESULTS)[number]>("1-0");
  const entrants = entrantsOf(event);
  const chosen = settleable(event).find((pairing) => keyOf(pairing) === key);
  const wordsOf = (pairing: Pairing): string => {
    const names = [pairing.white, pairing.black].map((number) =>
      personWords(entrants.get(number) ?? { name: null }),
    );
    return [
      pairing.round && t("R{round}", { round: pairing.round }),
      names.join(" – "),
      pairingWords(pairing),
    ]
      .filter(Boolean)
      .join(" · ");
  };
  const settle = (until: AbortSignal): Promise<void> =>
    requestOnce(
      "event-settle",
      { event: event.event, round: chosen?.round, white: chosen?.white, black: chosen?.black, result },
      until,
    ).then(onClose);
  return (
    <Dialog title={t("Settle a game")} onClose={onClose}>
      <RequestForm submit={t("Settle")} disabled={!chosen} onSubmit={settle}>
        <p class="soft">
          {t(
            "For a game that was not played here: a forfeit, or one played on a real board. It changes no rating.",
          )}
        </p>
        <Select
          label={t("Game")}
          options={[
            ["", t("Choose…")],
            ...settleable(event).map((pairing): [string, string] => [keyOf(pairing), wordsOf(pairing)]),
          ]}
          value={key}
          onChange={setKey}
        />
        <Choice
          label={t("Result")}
          options={RESULTS.map((each) => [each, resultWords(each)])}
          value={result}
          onChange={setResult}
        />
      </RequestForm>
    </Dialog>
  );
}

export function Organising({ event }: { event: EventState }): JSX.Element | null {
  const [dialog, setDialog] = useState<"remove" | "settle" | "end" | null>(null);
  const request = useRequest();
  const act = (action: string) => (until: AbortSignal) =>
    requestOnce("event-act", { event: event.event, action }, until);
  const close = (): void => setDialog(null);
  const [isUpcoming, isOpen] = [event.status === "upcoming", !isOver(event)];
  const opener = (name: typeof dialog, label: string): JSX.Element => (
    <button type="button" class="button" onClick={() => setDialog(name)}>
      {label}
    </button>
  );
  if (!isOpen && settleable(event).length === 0) return null;
  return (
    <section class="online-section" aria-label={t("Organiser")}>
      <h2>{t("Organiser")}</h2>
      <RequestState request={request} />
      <div class="buttons">
        {(isUpcoming || (event.nextRoundAt !== null && !event.paused)) && (
          <RequestButton request={request} primary work={act("start")}>
            {isUpcoming ? t("Start now") : t("Next round now")}
          </RequestButton>
        )}
        {event.status === "running" && event.format !== "league" && event.round < event.rounds && (
          <RequestButton
            request={request}
            primary={event.paused}
            work={act(event.paused ? "resume" : "pause")}
          >
            {event.paused ? t("Resume") : t("Hold the next round")}
          </RequestButton>
        )}
        {isOpen && (
          <a class="button" href={linkTo("event", event.event, "edit")}>
            {t("Edit")}
          </a>
        )}
        {isOpen && removable(event).length > 0 && opener("remove", t("Remove a player"))}
        {settleable(event).length > 0 && opener("settle", t("Settle a game"))}
        {isOpen && opener("end", isUpcoming ? t("Cancel the event") : t("End early"))}
      </div>
      {dialog === "remove" && <RemoveDialog event={event} onClose={close} />}
      {dialog === "settle" && <SettleDialog event={event} onClose={close} />}
      {dialog === "end" && (
        <Confirm
          title={isUpcoming ? t("Cancel the event?") : t("End the event early?")}
          detail={
            isUpcoming
              ? t("This cannot be undone.")
              : t("Games that have begun go on, and no more are started.")
          }
          yes={isUpcoming ? t("Cancel the event") : t("End early")}
          no={t("Keep it")}
          onYes={() => request.start(act("end"))}
          onClose={close}
        />
      )}
    </section>
  );
}

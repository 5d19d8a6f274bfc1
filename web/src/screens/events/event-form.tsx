// Making an event, and editing one.
import "./events.css";
import type { Setup } from "orrery-chess/types";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../core/messages";
import { FORMAT_NAMES, FORMAT_NOTES } from "../../state/events/text";
import { USUAL_CLOCKS } from "../../state/game/clocks";
import { requestOnce } from "../../state/online/connection";
import { isMember } from "../../state/online/identity";
import type { OnlineClock } from "../../state/online/protocol";
import { isUsualSetup, onlineClock, setupToSend } from "../../state/online/seating";
import type { EventFormat, EventState } from "../../state/online/site-protocol";
import { clockNote, clockWords } from "../../state/online/text";
import { replaceWith } from "../../state/router";
import { DAYS, type Settings } from "../../state/settings";
import { localDate } from "../../state/share/export";
import { DEFAULT_VARIANT, VARIANTS } from "../../variants";
import { SignInFirst } from "../account/sign-in-first";
import { RatedChoice } from "../online/rated-choice";
import { RequestForm } from "../online/request";
import { Bar } from "../parts/bar";
import { Choice } from "../parts/choice";
import { ClockChoice } from "../parts/clock-choice";
import { Field } from "../parts/fields";
import { GameChoice } from "../parts/game-choice";
import { OptionsForm } from "../parts/variant-parts";

const MINUTE_MS = 60_000;
const QUARTER_HOUR_MS = 15 * MINUTE_MS;
const FORTNIGHT_MS = 14 * 24 * 60 * MINUTE_MS;
const LONGEST_NAME = 60;
const MOST_ROUNDS = 15;

type ClockText = Settings["onlineClock"];

/** As the form holds it. Times are local, as the browser's own field wants them. */
interface Draft {
  readonly name: string;
  readonly setup: Setup;
  readonly format: EventFormat;
  readonly rounds: string;
  readonly clock: ClockText;
  readonly starts: string;
  readonly deadline: string;
  readonly breakMs: number;
  readonly firstMoveMs: number;
  readonly rated: boolean;
  readonly public: boolean;
}

const fieldTime = (time: number): string =>
  `${localDate(time, "-")}T${new Date(time).toTimeString().slice(0, 5)}`;

const clockText = (clock: OnlineClock): ClockText =>
  DAYS.find((days) => clock && "days" in clock && clock.days === days) ?? clockWords(clock);

function firstDraft(event?: EventState): Draft {
  const starts = event?.starts ?? Math.ceil(Date.now() / QUARTER_HOUR_MS + 1) * QUARTER_HOUR_MS;
  const times = { starts: fieldTime(starts), deadline: fieldTime(event?.deadline ?? starts + FORTNIGHT_MS) };
  if (!event)
    return {
      ...times,
      name: "",
      setup: { variant: DEFAULT_VARIANT },
      format: "swiss",
      rounds: "5",
      clock: "5+3",
      breakMs: 30_000,
      firstMoveMs: 2 * MINUTE_MS,
      rated: false,
      public: true,
    };
  const { name, setup, format, breakMs, firstMoveMs, rated } = event;
  return {
    ...times,
    name,
    setup,
    format,
    breakMs,
    firstMoveMs,
    rated,
    public: event.public,
    rounds: String(event.rounds || 5),
    clock: clockText(event.clock),
  };
}

function fieldsOf(draft: Draft): Readonly<Record<string, unknown>> {
  const isLeague = draft.format === "league";
  const rated = draft.rated && isUsualSetup(draft.setup);
  return {
    ...draft,
    setup: setupToSend(draft.setup, rated),
    rounds: draft.format === "swiss" ? Number(draft.rounds) : undefined,
    clock: onlineClock(draft.clock),
    starts: new Date(draft.starts).getTime(),
    deadline: isLeague ? new Date(draft.deadline).getTime() : undefined,
    firstMoveMs: isLeague ? undefined : draft.firstMoveMs,
    rated,
  };
}

/** Only what was changed is sent, since the form rounds times to the minute. */
function changesOf(draft: Draft, event: EventState): object {
  const before = draft.format === event.format ? fieldsOf(firstDraft(event)) : {};
  return Object.fromEntries(
    Object.entries(fieldsOf(draft)).filter(
      ([name, value]) => JSON.stringify(value) !== JSON.stringify(before[name]),
    ),
  );
}

interface PartProps {
  readonly draft: Draft;
  readonly change: (changes: Partial<Draft>) => void;
}

function Waits({ draft, change }: PartProps): JSX.Element {
  const labelled = (times: number[]): [number, string][] =>
    times.map((ms) => [
      ms,
      ms < MINUTE_MS
        ? t("{seconds} s", { seconds: ms / 1000 })
        : t("{minutes} min", { minutes: ms / MINUTE_MS }),
    ]);
  return (
    <details class="event-more">
      <summary>{t("Waiting times")}</summary>
      <Choice
        label={t("Break between rounds")}
        options={labelled([10_000, 30_000, MINUTE_MS, 5 * MINUTE_MS])}
        value={draft.breakMs}
        onChange={(breakMs) => change({ breakMs })}
      />
      <Choice
        label={t("Time for a first move")}
        options={labelled([MINUTE_MS, 2 * MINUTE_MS, 5 * MINUTE_MS, 10 * MINUTE_MS])}
        value={draft.firstMoveMs}
        note={t("Whoever has not moved by then loses, and is not paired again until they come back.")}
        onChange={(firstMoveMs) => change({ firstMoveMs })}
      />
    </details>
  );
}

/** What cannot change once the event has begun. */
function Terms({
  draft,
  change,
  earliest,
  onClockFault,
}: PartProps & { earliest: number; onClockFault: (isFaulty: boolean) => void }): JSX.Element {
  const { setup, format, clock } = draft;
  const isLeague = format === "league";
  return (
    <>
      <GameChoice
        games={VARIANTS.map(({ name }) => name)}
        game={setup.variant}
        onChange={(variant) => change({ setup: { variant } })}
      />
      <OptionsForm
        variant={setup.variant}
        own={{ rules: setup, onChange: (rules) => change({ setup: rules }) }}
      />
      <Choice
        label={t("Format")}
        options={(["swiss", "round-robin", "league"] as const).map((each) => [each, FORMAT_NAMES[each]])}
        value={format}
        note={FORMAT_NOTES[format]}
        onChange={(chosen) => change({ format: chosen, clock: typeof clock === "number" ? "5+3" : clock })}
      />
      <ClockChoice
        presets={isLeague ? [...USUAL_CLOCKS, ...DAYS] : USUAL_CLOCKS}
        value={clock}
        note={clockNote(onlineClock(clock))}
        onChange={(chosen) => change({ clock: chosen })}
        onFault={onClockFault}
      />
      {isUsualSetup(setup) && <RatedChoice rated={draft.rated} onChange={(rated) => change({ rated })} />}
      <Choice
        label={t("Who can find it")}
        options={[
          [true, t("Anyone in the lobby")],
          [false, t("Those with the link")],
        ]}
        value={draft.public}
        onChange={(chosen) => change({ public: chosen })}
      />
      <Field
        label={t("Start")}
        type="datetime-local"
        value={draft.starts}
        min={fieldTime(earliest)}
        required
        note={t("In your own time zone. You can also start it early.")}
        onChange={(starts) => change({ starts })}
      />
    </>
  );
}

/** Without an `event`, it makes one. */
export function EventForm({ event }: { event?: EventState }): JSX.Element {
  const [draft, setDraft] = useState(() => firstDraft(event));
  const [opened] = useState(Date.now);
  const [hasClockFault, setClockFault] = useState(false);
  const part: PartProps = { draft, change: (changes) => setDraft((last) => ({ ...last, ...changes })) };
  const save = async (until: AbortSignal): Promise<void> => {
    if (event) await requestOnce("event-edit", { event: event.event, ...changesOf(draft, event) }, until);
    replaceWith("event", event?.event ?? (await requestOnce("event-create", fieldsOf(draft), until)).event);
  };
  return (
    <main class="sheet online-sheet">
      <Bar title={event ? t("Edit the event") : t("Run an event")} />
      {isMember() ? (
        <RequestForm
          submit={event ? t("Save") : t("Create the event")}
          disabled={hasClockFault}
          onSubmit={save}
        >
          <Field
            label={t("The event's name")}
            value={draft.name}
            maxLength={LONGEST_NAME}
            required
            onChange={(name) => part.change({ name })}
          />
          {event?.status !== "running" && (
            <Terms
              {...part}
              earliest={Math.min(opened, event?.starts ?? opened)}
              onClockFault={setClockFault}
            />
          )}
          {draft.format === "swiss" && (
            <Field
              label={t("Rounds")}
              type="number"
              inputMode="numeric"
              min={Math.max(1, event?.round ?? 0)}
              max={MOST_ROUNDS}
              value={draft.rounds}
              required
              onChange={(rounds) => part.change({ rounds })}
            />
          )}
          {draft.format === "league" ? (
            <Field
              label={t("Deadline")}
              type="datetime-local"
              value={draft.deadline}
              required
              note={t("A game that has begun by then is played out.")}
              onChange={(deadline) => part.change({ deadline })}
            />
          ) : (
            <Waits {...part} />
          )}
        </RequestForm>
      ) : (
        <SignInFirst
          why={t("An organiser needs an account. The players of a casual event need only a name.")}
        />
      )}
    </main>
  );
}

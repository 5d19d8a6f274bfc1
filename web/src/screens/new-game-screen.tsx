import "./new-game-screen.css";
import type { Setup, Variant } from "orrery-chess/types";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { t, tc } from "../core/messages";
import { illustrate } from "../state/board/illustration";
import { timeControl, USUAL_CLOCKS } from "../state/game/clocks";
import { chosenSetup, endingAtStart, startGame } from "../state/game/new-game";
import { ODDS } from "../state/game/odds";
import { messageOf } from "../state/notices";
import { hasServer } from "../state/online/has-server";
import { timeWords } from "../state/online/text";
import { decodeStep } from "../state/router";
import { changeSettings, LEVELS, type Settings, settings } from "../state/settings";
import { unpackStudy } from "../state/share/link";
import { levelNote, roleName } from "../state/text";
import { isVariant, titleOf } from "../variants";
import { PieceIcon } from "../views/flat/piece-icon";
import { Picture } from "./board/board-view";
import { InviteButton, type Invitee, InviteOptions } from "./online/invite-options";
import { Bar } from "./parts/bar";
import { Choice } from "./parts/choice";
import { ClockChoice } from "./parts/clock-choice";
import { ErrorScreen } from "./parts/error-screen";
import { UnusualRules } from "./parts/unusual-rules";
import { OptionsForm, optionsForms } from "./parts/variant-parts";

function LevelChoice(): JSX.Element {
  const { level } = settings.value;
  return (
    <Choice
      label={tc("computer's strength", "Level")}
      options={LEVELS.map((each) => [each, each])}
      value={level}
      note={levelNote(level)}
      onChange={(chosen) => changeSettings({ level: chosen })}
    />
  );
}

function ColourChoice(): JSX.Element {
  return (
    <Choice
      label={t("You play")}
      options={[
        ["white", [<PieceIcon key="icon" colour="white" role="king" />, t("White")]],
        ["random", t("Either")],
        ["black", [<PieceIcon key="icon" colour="black" role="king" />, t("Black")]],
      ]}
      value={settings.value.colour}
      onChange={(chosen) => changeSettings({ colour: chosen })}
    />
  );
}

function OddsChoice(): JSX.Element {
  const { odds } = settings.value;
  return (
    <Choice
      label={t("Odds")}
      options={[[null, tc("odds", "None")], ...ODDS.map((role) => [role, roleName(role)] as const)]}
      value={odds}
      note={t("The computer can start without a piece. Such a game does not count in your record.")}
      onChange={(chosen) => changeSettings({ odds: chosen })}
    />
  );
}

function LocalClockChoice({ onFault }: { onFault: (isFaulty: boolean) => void }): JSX.Element {
  const { clock } = settings.value;
  const control = timeControl(clock);
  return (
    <ClockChoice
      presets={["none", ...USUAL_CLOCKS]}
      value={clock}
      note={control ? timeWords(control) : undefined}
      onChange={(chosen) => changeSettings({ clock: chosen })}
      onFault={onFault}
    />
  );
}

const OPPONENT_NOTES: Readonly<Record<Settings["opponent"], string | undefined>> = {
  online: undefined,
  computer: undefined,
  friend: t("Two people take turns at this screen."),
  link: t("After each move you send your friend a link, by any chat or mail. No server keeps the game."),
};

/** What the address asks for: to invite a friend, or to make a game from the lobby. */
type Purpose = "invite" | "challenge" | undefined;

/** The last one chosen, as far as the purpose and this copy of the page allow. */
function firstOpponent(purpose: Purpose): Settings["opponent"] {
  const last = settings.peek().opponent;
  const wanted = !purpose || (purpose === "invite" && last === "link") ? last : "online";
  return wanted === "online" && !hasServer ? "link" : wanted;
}

/** `from` is a position to start at, which brings its own options. */
function NewGame({
  variant,
  from,
  purpose,
  member,
}: {
  variant: Variant;
  from?: Setup;
  purpose?: Purpose;
  /** The one to challenge. */
  member?: string;
}): JSX.Element {
  const [opponent, setOpponent] = useState(() => firstOpponent(purpose));
  // A stranger must not take the seat that was meant for a friend, whatever the last game allowed.
  const [invitee, setInvitee] = useState<Invitee>({
    listed: purpose !== "invite" && !member && settings.peek().listed,
    opponent: member,
  });
  const [hasClockFault, setClockFault] = useState(false);
  const setup = from ?? chosenSetup(variant);
  const scene = useMemo(() => from && illustrate(from), [from]);
  return (
    <main class="sheet">
      <Bar title={titleOf(variant)} />
      {scene && (
        <div class="starting-position">
          <Picture scene={scene} />
        </div>
      )}
      <Choice
        label={t("Opponent")}
        options={[
          ["computer", t("Computer")],
          ...(hasServer ? [["online", t("Online")] as const] : []),
          ["friend", t("At this screen")],
          ["link", t("By link")],
        ]}
        value={opponent}
        note={OPPONENT_NOTES[opponent]}
        onChange={(chosen) => {
          setOpponent(chosen);
          changeSettings({ opponent: chosen });
        }}
      />
      {opponent === "computer" && <LevelChoice />}
      {opponent !== "friend" && <ColourChoice />}
      {opponent === "online" ? (
        <InviteOptions setup={setup} invitee={invitee} onInvitee={setInvitee} onClockFault={setClockFault} />
      ) : (
        opponent !== "link" && <LocalClockChoice onFault={setClockFault} />
      )}
      {opponent === "computer" && !from && <OddsChoice />}
      {from ? <UnusualRules setup={from} /> : <OptionsForm variant={variant} />}
      {opponent === "online" ? (
        <InviteButton setup={setup} invitee={invitee} disabled={hasClockFault} />
      ) : (
        <button
          type="button"
          class="button primary"
          disabled={hasClockFault}
          onClick={() => startGame(setup, opponent)}
        >
          {t("Start the game")}
        </button>
      )}
    </main>
  );
}

/** `subject` is a variant, or a packed position. */
function NewGameScreen({
  subject,
  purpose,
  member,
}: {
  subject: string;
  purpose: Purpose;
  member?: string;
}): JSX.Element {
  if (isVariant(subject)) return <NewGame variant={subject} purpose={purpose} member={member} />;
  try {
    const { setup } = unpackStudy(subject);
    const ending = endingAtStart(setup);
    if (ending) return <ErrorScreen title={t("The game is already over")} detail={`${ending}.`} />;
    return <NewGame variant={setup.variant} from={setup} />;
  } catch (error) {
    return <ErrorScreen title={t("No position to play from")} detail={messageOf(error)} />;
  }
}

export const prepare = (): Promise<void> => optionsForms.fetch();

export const screenAt = ([, subject, purpose, member]: readonly string[]): JSX.Element | null =>
  subject ? (
    <NewGameScreen
      subject={subject}
      member={member && decodeStep(member)}
      purpose={purpose === "invite" || purpose === "challenge" ? purpose : undefined}
    />
  ) : null;

import "./new-game-screen.css";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Setup, Variant } from "../core/types";
import { illustrate } from "../state/board/illustration";
import { chosenSetup, type Opponent, startGame } from "../state/game/new-game";
import { messageOf } from "../state/notices";
import { hasServer } from "../state/online/connection";
import { CLOCKS, changeSettings, LEVELS, settings } from "../state/settings";
import { unpackStudy } from "../state/share/link";
import { isVariant, TITLES } from "../state/text";
import { PieceIcon } from "../views/flat/piece-icon";
import { Picture } from "./board/board-view";
import { InviteButton, InviteOptions } from "./online/invite-options";
import { Bar } from "./parts/bar";
import { Choice } from "./parts/choice";
import { ErrorScreen } from "./parts/error-screen";
import { OptionsForm, optionsForms } from "./parts/variant-parts";

function levelNote(level: number): string {
  if (level <= 2) return "For someone who has just learnt the rules.";
  if (level === 3) return "It looks one move ahead, and often overlooks a long route.";
  if (level <= 6) return "It sees short tactics, but slips now and then.";
  return level <= 9 ? "It sees well ahead, and seldom slips." : "Full strength, at about two seconds a move.";
}

function LevelChoice(): JSX.Element {
  const { level } = settings.value;
  return (
    <Choice
      label="Level"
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
      label="You play"
      options={[
        ["white", [<PieceIcon key="icon" colour="white" role="king" />, "White"]],
        ["random", "Either"],
        ["black", [<PieceIcon key="icon" colour="black" role="king" />, "Black"]],
      ]}
      value={settings.value.colour}
      onChange={(chosen) => changeSettings({ colour: chosen })}
    />
  );
}

function ClockChoice(): JSX.Element {
  const { clock } = settings.value;
  const [minutes, seconds] = clock.split("+");
  return (
    <Choice
      label="Clock"
      options={CLOCKS.map((each) => [each, each === "none" ? "None" : each])}
      value={clock}
      note={
        clock === "none" ? undefined : `${minutes} minutes each, and ${seconds} seconds more with every move.`
      }
      onChange={(chosen) => changeSettings({ clock: chosen })}
    />
  );
}

const OPPONENT_NOTES: Readonly<Record<Opponent | "online", string | undefined>> = {
  online: undefined,
  computer: undefined,
  friend: "Two people take turns at this screen.",
  post: "After each move you send your friend a link, by any chat or mail. No server keeps the game.",
};

/** `from` is a position to start at, which brings its own settings. */
function NewGame({
  variant,
  from,
  invites,
}: {
  variant: Variant;
  from?: Setup;
  invites?: boolean;
}): JSX.Element {
  const [opponent, setOpponent] = useState<Opponent | "online">(
    !invites ? "computer" : hasServer ? "online" : "post",
  );
  const setup = from ?? chosenSetup(variant);
  const scene = useMemo(() => from && illustrate(from), [from]);
  return (
    <main class="sheet">
      <Bar title={TITLES[variant]} />
      {scene && (
        <div class="starting-position">
          <Picture scene={scene} />
        </div>
      )}
      <Choice
        label="Opponent"
        options={[
          ["computer", "Computer"],
          ...(hasServer ? [["online", "Online"] as const] : []),
          ["friend", "At this screen"],
          ["post", "By link"],
        ]}
        value={opponent}
        note={OPPONENT_NOTES[opponent]}
        onChange={setOpponent}
      />
      {opponent === "computer" && <LevelChoice />}
      {opponent !== "friend" && <ColourChoice />}
      {opponent === "online" ? <InviteOptions /> : opponent !== "post" && <ClockChoice />}
      {!from && <OptionsForm variant={variant} />}
      {opponent === "online" ? (
        <InviteButton setup={setup} />
      ) : (
        <button type="button" class="button primary" onClick={() => startGame(setup, opponent)}>
          Start the game
        </button>
      )}
    </main>
  );
}

/** `subject` is a variant, or a packed position. */
function NewGameScreen({ subject, invites }: { subject: string; invites: boolean }): JSX.Element {
  if (isVariant(subject)) return <NewGame variant={subject} invites={invites} />;
  try {
    const { setup } = unpackStudy(subject);
    return <NewGame variant={setup.variant} from={setup} />;
  } catch (error) {
    return <ErrorScreen title="No position to play from" detail={messageOf(error)} />;
  }
}

export const prepare = (): Promise<void> => optionsForms.fetch();

export const screenAt = ([, subject, purpose]: readonly string[]): JSX.Element | null =>
  subject ? <NewGameScreen subject={subject} invites={purpose === "invite"} /> : null;

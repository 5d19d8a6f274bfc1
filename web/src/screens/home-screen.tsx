import "./home-screen.css";
import "./home-tools.css";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { t } from "../core/messages";
import type { Variant } from "../core/types";
import { gameToContinue } from "../state/game/continue";
import { chosenSetup, startGame, termsAgainstComputer } from "../state/game/new-game";
import { hasCourse } from "../state/learn/courses";
import { hasServer } from "../state/online/connection";
import { linkTo } from "../state/router";
import { settings } from "../state/settings";
import { DEFAULT_VARIANT, titleOf, VARIANTS } from "../variants";
import { Icon } from "../views/icon";
import { LearnLink, LessonOffer } from "./learn/lesson-links";
import { OnlineReminder } from "./online/online-reminder";
import { IconButton } from "./parts/icon-button";
import { ICONS } from "./parts/icons";
import { SettingsDialog } from "./parts/settings-dialog";
import { UnusualRules } from "./parts/unusual-rules";
import { useScreenFocus } from "./parts/use-screen-focus";

function GameCard({ variant, pitch }: { variant: Variant; pitch: string }): JSX.Element {
  const { clock } = settings.value;
  return (
    <section class="card" aria-label={titleOf(variant)}>
      <span class="picture">
        <img src={PICTURE_URLS[variant]} alt="" fetchpriority="low" />
      </span>
      <div class="card-words">
        <h2>{titleOf(variant)}</h2>
        <p class="soft">{pitch}</p>
        <UnusualRules setup={chosenSetup(variant)} brief />
      </div>
      <div class="card-actions">
        <button
          type="button"
          class="button primary card-play"
          onClick={() => startGame(chosenSetup(variant), "computer")}
        >
          {t("Play the computer")}
          <small>{termsAgainstComputer()}</small>
        </button>
        <a class="button" href={linkTo("new", variant, "invite")}>
          {t("Invite a friend")}
        </a>
        <button type="button" class="button" onClick={() => startGame(chosenSetup(variant), "friend")}>
          {t("Two players")}
          {clock !== "none" && <small>{clock}</small>}
        </button>
        <div class="card-more">
          {hasCourse(variant) && <LearnLink variant={variant} />}
          <a class="button quiet" href={linkTo("rules", variant)}>
            {t("Rules")}
          </a>
          <a class="button quiet" href={linkTo("new", variant)}>
            {t("Options")}
          </a>
        </div>
      </div>
    </section>
  );
}

function Resume(): JSX.Element | null {
  const latest = useMemo(gameToContinue, []);
  if (!latest) return null;
  return (
    <a class="resume" href={linkTo("game", latest.record.id)}>
      <span>
        <strong>{t("Continue {game}", { game: titleOf(latest.record.setup.variant) })}</strong>{" "}
        <span class="soft">{latest.state}</span>
      </span>
      <Icon path={ICONS.forward} />
    </a>
  );
}

function Tools(): JSX.Element {
  const tools = [
    [ICONS.puzzle, t("Puzzles"), linkTo("puzzles")],
    [ICONS.crown, t("Practise mates"), linkTo("practise")],
    [ICONS.scales, t("Is this legal?"), linkTo("legal")],
    [ICONS.review, t("Analyse"), linkTo("analyse", DEFAULT_VARIANT)],
    [ICONS.pencil, t("Set up a position"), linkTo("edit")],
    [ICONS.upload, t("Import"), linkTo("import")],
  ] as const;
  return (
    <nav class="tools" aria-label={t("More")}>
      {tools.map(([icon, label, address]) => (
        <a key={label} class="button" href={address}>
          <Icon path={icon} />
          {label}
        </a>
      ))}
    </nav>
  );
}

export function HomeScreen(): JSX.Element {
  const [settingsOpen, setSettingsOpen] = useState(false);
  const heading = useScreenFocus(t("Orrery"));
  return (
    <main class="home">
      <header class="home-head">
        <div>
          <h1 ref={heading} tabIndex={-1}>
            {t("Orrery")}
          </h1>
          <p class="soft">{t("Chess, off the flat board.")}</p>
        </div>
        {hasServer && (
          <a class="button quiet" href={linkTo("online")}>
            <Icon path={ICONS.people} />
            {t("Online")}
          </a>
        )}
        <a class="button quiet" href={linkTo("games")}>
          <Icon path={ICONS.games} />
          <span class="home-label">{t("Your games")}</span>
        </a>
        <IconButton icon={ICONS.settings} label={t("Settings")} onClick={() => setSettingsOpen(true)} />
      </header>
      <LessonOffer />
      <Resume />
      {hasServer && <OnlineReminder />}
      <div class="cards">
        {VARIANTS.map(({ name, card }) => card && <GameCard key={name} variant={name} pitch={card.pitch} />)}
      </div>
      <Tools />
      <footer class="home-foot soft">
        {t("No account, no tracking.")}{" "}
        {VARIANTS.filter(({ card }) => !card).map(({ name, title }) => [
          <a key={name} href={linkTo("new", name)}>
            {title}
          </a>,
          " · ",
        ])}
        <a href="licences.txt">{t("Licences")}</a>
      </footer>
      {settingsOpen && <SettingsDialog onClose={() => setSettingsOpen(false)} />}
    </main>
  );
}

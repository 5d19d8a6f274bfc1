import "./home-screen.css";
import type { Variant } from "orrery-chess/types";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../core/messages";
import { chosenSetup, startGame, termsAgainstComputer } from "../state/game/new-game";
import { hasServer, mayHaveOnlineGames } from "../state/online/has-server";
import { RATED_VARIANTS, ratingIn, ratingText } from "../state/progress/rating";
import { linkTo } from "../state/router";
import { settings } from "../state/settings";
import { titleOf, VARIANTS } from "../variants";
import { Icon } from "../views/icon";
import { WhatNext } from "./home-next";
import { LessonOffer } from "./learn/lesson-offer";
import { IconButton } from "./parts/icon-button";
import { ICONS } from "./parts/icons";
import { lazy } from "./parts/lazy";
import { SettingsDialog } from "./parts/settings-dialog";
import { Tabs } from "./parts/tabs";
import { UnusualRules } from "./parts/unusual-rules";
import { useScreenFocus } from "./parts/use-screen-focus";

const OnlineReminder = lazy(
  async () => (await import("./online/online-reminder")).OnlineReminder,
  () => null,
);

function GameCard({ variant, pitch }: { variant: Variant; pitch: string }): JSX.Element {
  const { clock } = settings.value;
  const rating = ratingIn(variant);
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
        <a class="button" href={linkTo("new", variant)}>
          {t("Options")}
        </a>
        {RATED_VARIANTS.includes(variant) && (
          <a class="button" href={linkTo("rated", variant)}>
            {t("Play rated")} {rating && <small>{ratingText(rating)}</small>}
          </a>
        )}
        <a class="button" href={linkTo("new", variant, "invite")}>
          {t("Invite a friend")}
        </a>
        <button type="button" class="button" onClick={() => startGame(chosenSetup(variant), "friend")}>
          {t("Two players")}
          {clock !== "none" && <small>{clock}</small>}
        </button>
      </div>
    </section>
  );
}

export function HomeScreen(): JSX.Element {
  const [settingsOpen, setSettingsOpen] = useState(false);
  const heading = useScreenFocus(t("Orrery"));
  return (
    <>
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
          <IconButton icon={ICONS.settings} label={t("Settings")} onClick={() => setSettingsOpen(true)} />
        </header>
        <LessonOffer />
        {hasServer && mayHaveOnlineGames() && <OnlineReminder />}
        <WhatNext />
        <div class="cards">
          {VARIANTS.map(
            ({ name, card }) => card && <GameCard key={name} variant={name} pitch={card.pitch} />,
          )}
        </div>
        {settingsOpen && <SettingsDialog onClose={() => setSettingsOpen(false)} />}
      </main>
      <Tabs current="play" />
    </>
  );
}

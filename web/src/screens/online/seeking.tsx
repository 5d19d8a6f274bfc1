// A request for any of several games and clocks: making one, and taking someone else's.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t, tc } from "../../core/messages";
import { USUAL_CLOCKS } from "../../state/game/clocks";
import { anyOf, momentWords } from "../../state/locale";
import { requestOnce } from "../../state/online/connection";
import { isMember } from "../../state/online/identity";
import { noteGuestsRequest, onlineClock, ownName } from "../../state/online/seating";
import type { Seek } from "../../state/online/site-protocol";
import { clockNote, clockWords } from "../../state/online/text";
import { goTo } from "../../state/router";
import { changeSettings, settings } from "../../state/settings";
import { descriptorOf, titleOf, VARIANTS } from "../../variants";
import { Icon } from "../../views/icon";
import { SignInFirst } from "../account/sign-in-first";
import { Choice } from "../parts/choice";
import { Dialog } from "../parts/dialog";
import { Several } from "../parts/fields";
import { ICONS } from "../parts/icons";
import { AlertOffer } from "./alert-offer";
import { GuestName } from "./guest-name";
import { Name } from "./name";
import { RatedChoice } from "./rated-choice";
import { RequestButton, RequestForm, RequestState, useRequest } from "./request";

export const LOBBY_VARIANTS = VARIANTS.filter(({ inLobby }) => inLobby).map(({ name }) => name);
const CLOCKS = [...USUAL_CLOCKS, 1, 3] as const;

const seekWords = ({ variants, clocks, rated }: Seek): string =>
  [
    anyOf(variants.map((variant) => descriptorOf(variant).shortTitle)),
    anyOf(clocks.map(clockWords)),
    rated ? t("Rated") : t("Casual"),
  ].join(" · ");

function SeekDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const { seekGames, seekClocks, ratedOnline } = settings.value;
  const [variants, setVariants] = useState(
    LOBBY_VARIANTS.filter((each) => seekGames.length === 0 || seekGames.includes(each)),
  );
  const clocks = CLOCKS.filter((each) => seekClocks.includes(each));
  const post = async (until: AbortSignal): Promise<void> => {
    changeSettings({ seekGames: variants });
    const fields = {
      variants,
      clocks: clocks.map(onlineClock),
      rated: isMember() && ratedOnline,
      name: ownName(),
    };
    const reply = await requestOnce("seek", fields, until);
    noteGuestsRequest();
    if (reply.type === "ok") onClose();
    else goTo("online", reply.game);
  };
  return (
    <Dialog title={t("Find a game")} onClose={onClose}>
      <RequestForm
        submit={t("Look for an opponent")}
        disabled={variants.length === 0 || clocks.length === 0}
        onSubmit={post}
      >
        <p class="soft">{t("Choose all that you would play. The more, the sooner.")}</p>
        <Several
          label={tc("variant of chess", "Games")}
          options={LOBBY_VARIANTS.map((each) => [each, titleOf(each)])}
          values={variants}
          onChange={setVariants}
        />
        <Several
          label={t("Clocks")}
          options={CLOCKS.map((each) => [
            each,
            typeof each === "number" ? t("{days, plural, one {# day} other {# days}}", { days: each }) : each,
          ])}
          values={clocks}
          onChange={(chosen) => changeSettings({ seekClocks: chosen })}
        />
        {isMember() && (
          <RatedChoice rated={ratedOnline} onChange={(chosen) => changeSettings({ ratedOnline: chosen })} />
        )}
        <GuestName />
      </RequestForm>
    </Dialog>
  );
}

/** The player's own request, or the button that makes one. */
export function OwnSeek({ seek }: { seek: Seek | null }): JSX.Element {
  const [isChoosing, setChoosing] = useState(false);
  const request = useRequest();
  return (
    <>
      {seek ? (
        <section class="panel" data-due aria-label={t("Looking for an opponent")}>
          <strong>{t("Looking for an opponent")}</strong>
          <p>{seekWords(seek)}</p>
          <p class="soft small">
            {t("It stands until {moment}. Do anything else meanwhile, and you will be told.", {
              moment: momentWords(seek.expires),
            })}
          </p>
          <RequestState request={request} />
          <RequestButton request={request} work={(until) => requestOnce("unseek", {}, until)}>
            {t("Stop looking")}
          </RequestButton>
        </section>
      ) : (
        <button type="button" class="button primary" onClick={() => setChoosing(true)}>
          <Icon path={ICONS.people} />
          {t("Find a game")}
        </button>
      )}
      {seek && <AlertOffer question={t("Be told when the game begins, even if you close this page?")} />}
      {isChoosing && <SeekDialog onClose={() => setChoosing(false)} />}
    </>
  );
}

export function TakeSeekDialog({ seek, onClose }: { seek: Seek; onClose: () => void }): JSX.Element {
  const [variant, setVariant] = useState(seek.variants[0] ?? "");
  const [place, setPlace] = useState(0);
  const clock = seek.clocks[place] ?? null;
  const take = async (until: AbortSignal): Promise<void> => {
    const { game } = await requestOnce(
      "take-seek",
      { seek: seek.seek, variant, clock, name: ownName() },
      until,
    );
    noteGuestsRequest();
    goTo("online", game);
  };
  return (
    <Dialog title={seek.rated ? t("A rated game") : t("A casual game")} onClose={onClose}>
      <p>
        <Name person={seek} links />
      </p>
      {!seek.here && <p class="soft">{t("They are away, and may not come to a quick game in time.")}</p>}
      {seek.rated && !isMember() ? (
        <SignInFirst why={t("Rated games are for members. Sign in first.")} />
      ) : (
        <RequestForm submit={t("Start the game")} onSubmit={take}>
          <Choice
            label={tc("variant of chess", "Game")}
            options={seek.variants.map((each) => [each, titleOf(each)])}
            value={variant}
            onChange={setVariant}
          />
          <Choice
            label={t("Clock")}
            options={seek.clocks.map((each, index) => [index, clockWords(each)])}
            value={place}
            note={clockNote(clock)}
            onChange={setPlace}
          />
          <GuestName />
        </RequestForm>
      )}
    </Dialog>
  );
}

export function SeekRow({ seek, onChoose }: { seek: Seek; onChoose: () => void }): JSX.Element {
  return (
    <li>
      <button type="button" onClick={onChoose}>
        <Icon path={ICONS.people} />
        <span>
          <strong>
            <Name person={seek} />
            {!seek.here && <small class="soft"> {t("away")}</small>}
          </strong>
          <span class="soft">{seekWords(seek)}</span>
        </span>
        <Icon path={ICONS.forward} />
      </button>
    </li>
  );
}

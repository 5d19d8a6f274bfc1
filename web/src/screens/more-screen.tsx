// The tools, and everything else that a game does not need.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../core/messages";
import { hasServer } from "../state/online/has-server";
import { identity } from "../state/online/identity";
import { linkTo } from "../state/router";
import { DEFAULT_VARIANT, VARIANTS } from "../variants";
import { ICONS } from "./parts/icons";
import { LinkList, LinkRow } from "./parts/link-list";
import { SettingsDialog } from "./parts/settings-dialog";
import { TabScreen } from "./parts/tabs";

function MoreScreen(): JSX.Element {
  const [settingsOpen, setSettingsOpen] = useState(false);
  return (
    <TabScreen tab="more">
      <LinkList>
        <LinkRow icon={ICONS.games} title={t("Your games")} to={linkTo("games")} />
        {hasServer && (
          <LinkRow
            icon={ICONS.person}
            title={t("Account")}
            note={identity.value.member ?? undefined}
            to={linkTo("account")}
          />
        )}
        <LinkRow icon={ICONS.download} title={t("Backup")} to={linkTo("backup")} />
        <LinkRow icon={ICONS.settings} title={t("Settings")} to={() => setSettingsOpen(true)} />
      </LinkList>
      <LinkList title={t("Study")}>
        <LinkRow icon={ICONS.review} title={t("Analyse")} to={linkTo("analyse", DEFAULT_VARIANT)} />
        <LinkRow icon={ICONS.pencil} title={t("Set up a position")} to={linkTo("edit")} />
        <LinkRow icon={ICONS.scales} title={t("Is this legal?")} to={linkTo("legal")} />
        <LinkRow icon={ICONS.upload} title={t("Import")} to={linkTo("import")} />
      </LinkList>
      <LinkList title={t("Play")}>
        {hasServer && <LinkRow icon={ICONS.people} title={t("Online")} to={linkTo("online")} />}
        {VARIANTS.filter(({ card }) => !card).map(({ name, title }) => (
          <LinkRow key={name} icon={ICONS.play} title={title} to={linkTo("new", name)} />
        ))}
      </LinkList>
      <p class="soft small">
        {t("No account needed, and no tracking.")} <a href="licences.txt">{t("Licences")}</a>
      </p>
      {settingsOpen && <SettingsDialog onClose={() => setSettingsOpen(false)} />}
    </TabScreen>
  );
}

export const screenAt = (): JSX.Element => <MoreScreen />;

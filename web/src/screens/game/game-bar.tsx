import type { Setup } from "orrery-chess/types";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../core/messages";
import { changeSettings, settings } from "../../state/settings";
import { titleOf } from "../../variants";
import { Bar } from "../parts/bar";
import { IconButton } from "../parts/icon-button";
import { ICONS } from "../parts/icons";
import { SettingsDialog } from "../parts/settings-dialog";
import { UnusualRules } from "../parts/unusual-rules";
import { RulesDialog } from "../rules/rules-dialog";

export function GameBar({
  setup,
  status,
  ...bar
}: {
  setup: Setup;
  alert?: string;
  status?: ComponentChildren;
}): JSX.Element {
  const [dialog, setDialog] = useState<"rules" | "settings" | null>(null);
  const { sound } = settings.value;
  const close = (): void => setDialog(null);
  return (
    <>
      <Bar
        title={titleOf(setup.variant)}
        status={
          <>
            <UnusualRules setup={setup} brief />
            {status}
          </>
        }
        {...bar}
      >
        <span class="bar-mute">
          <IconButton
            icon={sound ? ICONS.sound : ICONS.mute}
            label={t("Mute")}
            pressed={!sound}
            onClick={() => changeSettings({ sound: !sound })}
          />
        </span>
        <IconButton icon={ICONS.rules} label={t("Rules")} onClick={() => setDialog("rules")} />
        <IconButton icon={ICONS.settings} label={t("Settings")} onClick={() => setDialog("settings")} />
      </Bar>
      {dialog === "settings" && <SettingsDialog onClose={close} />}
      {dialog === "rules" && <RulesDialog setup={setup} onClose={close} />}
    </>
  );
}

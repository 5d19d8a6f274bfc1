import type { JSX } from "preact";
import { t } from "../../core/messages";
import { changeSettings, type Settings, settings } from "../../state/settings";
import { Choice } from "./choice";
import { Dialog } from "./dialog";
import { KeyList } from "./key-list";
import { LanguageChoice, NotationChoice } from "./language-choice";
import { ThemeChoice } from "./theme-choice";

const ON_OFF = [
  [true, t("On")],
  [false, t("Off")],
] as const;

const CONFIRM_NOTES: Readonly<Record<Settings["confirm"], string>> = {
  tricky: t(
    "On a touch screen, a move that crosses a pole or the seam, or transfers, waits for a second tap.",
  ),
  always: t("Every move shows its route, and waits for a second tap or click."),
  never: t("A move is played as soon as you choose its square."),
};

export function SettingsDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const current = settings.value;
  return (
    <Dialog title={t("Settings")} onClose={onClose}>
      <Choice
        label={t("Show the route, then confirm")}
        options={[
          ["tricky", t("Tricky moves")],
          ["always", t("Always")],
          ["never", t("Never")],
        ]}
        value={current.confirm}
        note={CONFIRM_NOTES[current.confirm]}
        onChange={(confirm) => changeSettings({ confirm })}
      />
      <Choice
        label={t("Turn the view")}
        note={t(
          "To the last move, a check or a hint, and at a shared screen to the player whose turn it is.",
        )}
        options={ON_OFF}
        value={current.follow}
        onChange={(follow) => changeSettings({ follow })}
      />
      <Choice
        label={t("Warn before a blunder")}
        options={ON_OFF}
        value={current.warn}
        note={t(
          "While Danger is on, a move that simply loses a piece or allows mate waits until you insist.",
        )}
        onChange={(warn) => changeSettings({ warn })}
      />
      <Choice
        label={t("Sound")}
        options={ON_OFF}
        value={current.sound}
        onChange={(sound) => changeSettings({ sound })}
      />
      <ThemeChoice theme={current.theme} onChange={(theme) => changeSettings({ theme })} />
      <LanguageChoice />
      <NotationChoice />
      <KeyList />
    </Dialog>
  );
}

import type { JSX } from "preact";
import { changeSettings, type Settings, settings } from "../../state/settings";
import { Choice } from "./choice";
import { Dialog } from "./dialog";
import { KeyList } from "./key-list";

const ON_OFF = [
  [true, "On"],
  [false, "Off"],
] as const;

const CONFIRM_NOTES: Readonly<Record<Settings["confirm"], string>> = {
  tricky: "On a touch screen, a move that crosses a pole or the seam, or transfers, waits for a second tap.",
  always: "Every move shows its route, and waits for a second tap or click.",
  never: "A move is played as soon as you choose its square.",
};

export function SettingsDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const current = settings.value;
  return (
    <Dialog title="Settings" onClose={onClose}>
      <Choice
        label="Show the route, then confirm"
        options={[
          ["tricky", "Tricky moves"],
          ["always", "Always"],
          ["never", "Never"],
        ]}
        value={current.confirm}
        note={CONFIRM_NOTES[current.confirm]}
        onChange={(confirm) => changeSettings({ confirm })}
      />
      <Choice
        label="Turn the view"
        note="To the last move, a check or a hint, and at a shared screen to the player whose turn it is."
        options={ON_OFF}
        value={current.follow}
        onChange={(follow) => changeSettings({ follow })}
      />
      <Choice
        label="Warn before a blunder"
        options={ON_OFF}
        value={current.warn}
        note="While Danger is on, a move that simply loses a piece or allows mate waits until you insist."
        onChange={(warn) => changeSettings({ warn })}
      />
      <Choice
        label="Sound"
        options={ON_OFF}
        value={current.sound}
        onChange={(sound) => changeSettings({ sound })}
      />
      <Choice
        label="Theme"
        options={[
          ["system", "Automatic"],
          ["light", "Light"],
          ["dark", "Dark"],
        ]}
        value={current.theme}
        onChange={(theme) => changeSettings({ theme })}
      />
      <KeyList />
    </Dialog>
  );
}

import type { Setup } from "orrery-chess/types";
import type { JSX } from "preact";
import { titleOf } from "../../variants";
import { Dialog } from "../parts/dialog";
import { lazy } from "../parts/lazy";

const RulesSheet = lazy(async () => (await import("./rules-sheet")).RulesSheet);

export function RulesDialog({ setup, onClose }: { setup: Setup; onClose: () => void }): JSX.Element {
  return (
    <Dialog title={titleOf(setup.variant)} onClose={onClose} wide>
      <RulesSheet setup={setup} />
    </Dialog>
  );
}

import type { JSX } from "preact";
import type { Variant } from "../../core/types";
import { titleOf } from "../../variants";
import { Dialog } from "../parts/dialog";
import { lazy } from "../parts/lazy";

const RulesSheet = lazy(async () => (await import("./rules-sheet")).RulesSheet);

export function RulesDialog({ variant, onClose }: { variant: Variant; onClose: () => void }): JSX.Element {
  return (
    <Dialog title={titleOf(variant)} onClose={onClose} wide>
      <RulesSheet variant={variant} />
    </Dialog>
  );
}

import type { Variant } from "orrery-chess/types";
import type { JSX } from "preact";
import { t } from "../../core/messages";
import { isSolid, viewFor } from "../../state/board/view-choice";
import { download, fileName } from "../../state/share/export";
import { croppedPng } from "../../state/share/photograph";
import { Icon } from "../../views/icon";
import type { BoardElement } from "../../views/view";
import { ICONS } from "../parts/icons";

interface Props {
  readonly variant: Variant;
  /** Empty when all went well. */
  readonly onProblem: (problem: string) => void;
}

/** Downloads the 3D view that is behind the dialog, if there is one. */
export function ViewExport({ variant, onProblem }: Props): JSX.Element | null {
  if (!isSolid(viewFor(variant))) return null;
  const save = async (): Promise<void> => {
    const views = [...document.querySelectorAll<BoardElement>(".game-board .board-view")];
    const photograph = views.find((view) => view.photograph)?.photograph?.();
    const png = photograph && (await croppedPng(photograph));
    onProblem(png ? "" : t("The 3D view is not ready. Try again."));
    if (png) download(fileName(`${variant}-3d`, "png"), png.type, png);
  };
  return (
    <button type="button" class="button" aria-label={t("Download the 3D view")} onClick={save}>
      <Icon path={ICONS.download} />
      {t("3D view")}
    </button>
  );
}

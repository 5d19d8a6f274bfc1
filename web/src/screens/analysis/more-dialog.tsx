import { studyOf } from "orrery-chess/study";
import type { Variant } from "orrery-chess/types";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../core/messages";
import type { TreeCursor } from "../../state/analysis/tree-cursor";
import { playFrom } from "../../state/game/new-game";
import { goTo, linkTo } from "../../state/router";
import { packStudy } from "../../state/share/link";
import { titleOf, VARIANTS } from "../../variants";
import { Icon } from "../../views/icon";
import { Dialog } from "../parts/dialog";
import { ICONS } from "../parts/icons";
import { SettingsDialog } from "../parts/settings-dialog";
import { RulesDialog } from "../rules/rules-dialog";

export function FreshBoards({ legend, current }: { legend: string; current?: Variant }): JSX.Element {
  return (
    <fieldset class="fresh-boards">
      <legend>{legend}</legend>
      {VARIANTS.map(({ name: variant, shortTitle: title }) => (
        <a key={variant} class="button" href={linkTo("analyse", variant)} aria-current={variant === current}>
          {title}
        </a>
      ))}
    </fieldset>
  );
}

export function MoreDialog({
  treeCursor,
  onClose,
}: {
  treeCursor: TreeCursor;
  onClose: () => void;
}): JSX.Element {
  const [further, setFurther] = useState<"rules" | "settings" | null>(null);
  const { variant } = treeCursor.layout;
  const setup = { ...treeCursor.tree.study.setup, fen: treeCursor.shown.value.fen };
  if (further === "settings") return <SettingsDialog onClose={onClose} />;
  if (further === "rules") {
    return <RulesDialog setup={setup} onClose={onClose} />;
  }
  const item = (icon: string, label: string, onClick: () => void, disabled = false): JSX.Element => (
    <button type="button" class="button" disabled={disabled} onClick={onClick}>
      <Icon path={icon} />
      {label}
    </button>
  );
  return (
    <Dialog title={titleOf(variant)} onClose={onClose}>
      <div class="more">
        {item(ICONS.play, t("Play from here"), () => playFrom(setup), treeCursor.ending.value !== null)}
        {item(ICONS.pencil, t("Edit this position"), () => goTo("edit", packStudy(studyOf(setup))))}
        {item(ICONS.upload, t("Import a game"), () => goTo("import"))}
        {item(ICONS.games, t("Your games and analyses"), () => goTo("games"))}
        {item(ICONS.rules, t("Rules"), () => setFurther("rules"))}
        {item(ICONS.settings, t("Settings"), () => setFurther("settings"))}
      </div>
      <FreshBoards legend={t("Start a new analysis")} />
    </Dialog>
  );
}

import type { JSX } from "preact";
import { t } from "../../core/messages";
import type { Answers } from "../../state/analysis/answers";
import type { TreeCursor } from "../../state/analysis/tree-cursor";
import { IconButton } from "../parts/icon-button";
import { ICONS } from "../parts/icons";
import { ANALYSIS_ICONS } from "./icons";
import { FreshBoards } from "./more-dialog";
import { TreeList } from "./tree-list";

function Tools({ treeCursor }: { treeCursor: TreeCursor }): JSX.Element {
  const { tree } = treeCursor;
  const fork = treeCursor.watched;
  const isMain = tree.branchesTo(fork).length === 0;
  return (
    <div class="tree-tools">
      <IconButton
        icon={ANALYSIS_ICONS.promote}
        label={t("Promote the variation")}
        disabled={isMain}
        onClick={() => tree.promote(fork)}
      />
      <IconButton
        icon={ANALYSIS_ICONS.makeMain}
        label={t("Make it the main line")}
        disabled={isMain}
        onClick={() => tree.makeMain(fork)}
      />
      <IconButton
        icon={ICONS.bin}
        label={t("Delete from this move on")}
        disabled={!treeCursor.step.value}
        onClick={() => treeCursor.delete()}
      />
    </div>
  );
}

export function MoveTree({ treeCursor, answers }: { treeCursor: TreeCursor; answers: Answers }): JSX.Element {
  const isEmpty = treeCursor.tree.entries.value.length === 0;
  return (
    <section class="tree" aria-label={t("Variations")}>
      <TreeList treeCursor={treeCursor} answers={answers}>
        {isEmpty && (
          <FreshBoards legend={t("Play a move, or change the game")} current={treeCursor.layout.variant} />
        )}
      </TreeList>
      {!isEmpty && <Tools treeCursor={treeCursor} />}
    </section>
  );
}

import "../game/game-screen.css";
import "./editor.css";
import "./referee.css";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { t } from "../../core/messages";
import { type Dispute, draftAfter, unpackDispute } from "../../state/editor/dispute";
import { lastVariant } from "../../state/editor/saved-setups";
import { chosenSetup } from "../../state/game/new-game";
import { messageOf } from "../../state/notices";
import { isVariant } from "../../variants";
import { ErrorScreen } from "../parts/error-screen";
import { optionsForms, squareGuides } from "../parts/variant-parts";
import { EditorScreen } from "./editor-screen";
import { RefereeScreen } from "./referee-screen";
import { RefereeStart } from "./referee-start";

function unpacked(packed: string): Dispute | string {
  try {
    return unpackDispute(packed);
  } catch (error) {
    return messageOf(error);
  }
}

function Linked({ editing, packed }: { editing: boolean; packed: string }): JSX.Element {
  const dispute = useMemo(() => unpacked(packed), [packed]);
  if (typeof dispute === "string") return <ErrorScreen title={t("No position to open")} detail={dispute} />;
  if (!editing) return <RefereeScreen start={dispute} />;
  return <EditorScreen variant={dispute.setup.variant} given={draftAfter(dispute)} />;
}

export const prepare = (): Promise<unknown> => Promise.all([optionsForms.fetch(), squareGuides.fetch()]);

export function screenAt([name, subject]: readonly string[]): JSX.Element {
  if (subject && !isVariant(subject)) return <Linked editing={name === "edit"} packed={subject} />;
  if (name === "edit") return <EditorScreen variant={isVariant(subject) ? subject : lastVariant()} />;
  if (!isVariant(subject)) return <RefereeStart />;
  return <RefereeScreen start={{ setup: chosenSetup(subject), doubleStep: null, moves: [] }} />;
}

import "../game/game-screen.css";
import "./editor.css";
import "./referee.css";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { t } from "../../core/messages";
import { type Dispute, unpackDispute } from "../../state/editor/dispute";
import { lastVariant, openDispute } from "../../state/editor/saved-setups";
import { chosenSetup, ownRulesOf } from "../../state/game/new-game";
import { messageOf } from "../../state/notices";
import { isVariant } from "../../variants";
import { ErrorScreen } from "../parts/error-screen";
import { optionsForms, squareGuides } from "../parts/variant-parts";
import { EditorScreen } from "./editor-screen";
import { RefereeScreen } from "./referee-screen";
import { RefereeStart } from "./referee-start";

interface LinkedProps {
  readonly packed: string;
  /** Throws an error that says what is wrong with the link. */
  readonly open: (packed: string) => Dispute;
  readonly screen: (dispute: Dispute) => JSX.Element;
}

function Linked({ packed, open, screen }: LinkedProps): JSX.Element {
  const dispute = useMemo(() => {
    try {
      return open(packed);
    } catch (error) {
      return messageOf(error);
    }
  }, [packed]);
  return typeof dispute === "string" ? (
    <ErrorScreen title={t("No position to open")} detail={dispute} />
  ) : (
    screen(dispute)
  );
}

const onItsSet = ({ setup }: Dispute): JSX.Element => (
  <EditorScreen variant={setup.variant} ownRules={ownRulesOf(setup)} />
);
const editing = (given: Dispute): JSX.Element => <EditorScreen variant={given.setup.variant} given={given} />;
const judging = (start: Dispute): JSX.Element => <RefereeScreen start={start} />;

export const prepare = (): Promise<unknown> => Promise.all([optionsForms.fetch(), squareGuides.fetch()]);

/** `subject` is a variant, or a packed position. The editor's `rules` are options other than the player's. */
export function screenAt([name, subject, rules]: readonly string[]): JSX.Element {
  if (subject && !isVariant(subject))
    return <Linked packed={subject} open={openDispute} screen={name === "edit" ? editing : judging} />;
  if (name === "edit" && rules) return <Linked packed={rules} open={unpackDispute} screen={onItsSet} />;
  if (name === "edit") return <EditorScreen variant={isVariant(subject) ? subject : lastVariant()} />;
  if (!isVariant(subject)) return <RefereeStart />;
  return <RefereeScreen start={{ setup: chosenSetup(subject), doubleStep: null, moves: [] }} />;
}

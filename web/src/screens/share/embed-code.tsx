// The code that puts a board on another site's page. It stays folded away, since few who share want it.
import "./embed-code.css";
import { diagramOf } from "orrery-chess/diagram";
import { type Study, studyOf } from "orrery-chess/study";
import type { Colour, Move, Variant } from "orrery-chess/types";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../core/messages";
import { follow, placeOf } from "../../state/analysis/tree";
import { viewFor } from "../../state/board/view-choice";
import { type Embedding, frameCode } from "../../state/embed/address";
import { messageOf } from "../../state/notices";
import type { Settings } from "../../state/settings";
import { LONGEST_LINK, packStudy } from "../../state/share/link";
import { descriptorOf } from "../../variants";
import { viewLabel } from "../board/view-switch";
import { Choice } from "../parts/choice";
import { CopyField } from "../parts/copy-field";
import { ThemeChoice } from "../parts/theme-choice";

interface FormProps {
  readonly variant: Variant;
  /** Called only once the code is wanted, since a large study takes a while to pack. It may throw. */
  readonly subject: () => Embedding;
  /** Further choices. */
  readonly children?: ComponentChildren;
}

function Form({ variant, subject, children }: FormProps): JSX.Element {
  const { views, title } = descriptorOf(variant);
  const [view, setView] = useState(viewFor(variant));
  const [theme, setTheme] = useState<Settings["theme"]>("system");
  const form = useRef<HTMLDivElement>(null);
  // It unfolds at the foot of a dialog, which may be out of sight.
  useLayoutEffect(() => form.current?.scrollIntoView({ block: "nearest" }), []);
  const field = (): JSX.Element => {
    try {
      const code = frameCode({ ...subject(), view, theme }, title);
      if (code.length > LONGEST_LINK) return <p>{t("It is too long for a link.")}</p>;
      return <CopyField label={t("Code to paste into your page")} text={code} />;
    } catch (error) {
      return <p role="alert">{messageOf(error)}</p>;
    }
  };
  return (
    <div ref={form}>
      {children}
      {views.length > 1 && (
        <Choice
          label={t("View")}
          options={views.map((each) => [each, viewLabel(each)] as const)}
          value={view}
          onChange={setView}
        />
      )}
      <ThemeChoice theme={theme} onChange={setTheme} />
      {field()}
    </div>
  );
}

function EmbedCode(props: FormProps): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <details class="embed-code" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{t("Embed in a web page")}</summary>
      {isOpen && <Form {...props} />}
    </details>
  );
}

export const PuzzleEmbedCode = ({ game, id }: { game: Variant; id: string }): JSX.Element => (
  <EmbedCode variant={game} subject={() => ({ kind: "puzzle", game, id })} />
);

interface StudyProps {
  readonly study: Study;
  /** The moves that lead to the position on the screen. */
  readonly line: readonly Move[];
  readonly orientation: Colour;
}

/** With its arrows and its comment. */
function positionOf({ study: { setup, root }, line, orientation }: StudyProps): Study {
  const position = studyOf({ ...setup, fen: diagramOf(setup, line, orientation).fen });
  position.root.comments = (follow(root, line).at(-1) ?? root).comments;
  return position;
}

const PARTS = [
  ["game", t("From the start")],
  ["move", t("From this move")],
  ["position", t("This position")],
] as const;

export function StudyEmbedCode(props: StudyProps): JSX.Element {
  const { study, line, orientation } = props;
  const [part, setPart] = useState<(typeof PARTS)[number][0]>("game");
  const subject = (): Embedding => ({
    kind: "game",
    packed: packStudy(part === "position" ? positionOf(props) : study),
    move: part === "move" ? placeOf(study.root, line) : 0,
    side: orientation,
  });
  return (
    <EmbedCode variant={study.setup.variant} subject={subject}>
      {study.root.children.length > 0 && (
        <Choice label={t("What to show")} options={PARTS} value={part} onChange={setPart} />
      )}
    </EmbedCode>
  );
}

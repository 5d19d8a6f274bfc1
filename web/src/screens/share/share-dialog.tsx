import "./share-dialog.css";
import { diagramOf } from "orrery-chess/diagram";
import { writePgn } from "orrery-chess/pgn";
import { type Study, studyOf } from "orrery-chess/study";
import type { Colour, Move, Setup } from "orrery-chess/types";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { t } from "../../core/messages";
import { placeOf } from "../../state/analysis/tree";
import { messageOf } from "../../state/notices";
import { download, fileName, PGN_TYPE, pngOf, svgAddress } from "../../state/share/export";
import { LONGEST_LINK, studyLink } from "../../state/share/link";
import { Icon } from "../../views/icon";
import { CopyField, LinkField } from "../parts/copy-field";
import { Dialog } from "../parts/dialog";
import { ICONS } from "../parts/icons";
import { StudyEmbedCode } from "./embed-code";
import { GifExport } from "./gif-export";
import { LocalAddressNote } from "./local-address";
import { ViewExport } from "./view-export";

interface Props {
  readonly study: Study;
  /** The moves that lead to the position on the screen. */
  readonly line: readonly Move[];
  readonly orientation: Colour;
  readonly onClose: () => void;
}

function Download({ kind, onClick }: { kind: string; onClick: () => void }): JSX.Element {
  return (
    <button
      type="button"
      class="button"
      aria-label={t("Download {format}", { format: kind })}
      onClick={onClick}
    >
      <Icon path={ICONS.download} />
      {kind}
    </button>
  );
}

function WholeGame({ study, line, orientation }: Props): JSX.Element {
  const written = useMemo(() => {
    try {
      return {
        pgn: writePgn(study),
        link: studyLink(study, { shown: placeOf(study.root, line), orientation }),
      };
    } catch (error) {
      return messageOf(error);
    }
  }, [study, line, orientation]);
  if (typeof written === "string") return <p role="alert">{written}</p>;
  const { pgn, link } = written;
  return (
    <section>
      <h3>{t("The whole game")}</h3>
      {link.length > LONGEST_LINK ? (
        <p>{t("It is too long for a link.")}</p>
      ) : (
        <LinkField label={t("Link to the game")} text={link} />
      )}
      <CopyField label={t("PGN")} text={pgn} />
      <Download kind="PGN" onClick={() => download(fileName(study.setup.variant, "pgn"), PGN_TYPE, pgn)} />
      <GifExport study={study} orientation={orientation} />
    </section>
  );
}

function OnePosition({ study: { setup }, line, orientation }: Props): JSX.Element {
  const { fen, svg } = useMemo(() => diagramOf(setup, line, orientation), [setup, line, orientation]);
  const link = useMemo(
    () => studyLink(studyOf({ ...setup, fen }), { shown: 0, orientation }),
    [setup, fen, orientation],
  );
  const [problem, setProblem] = useState("");
  const savePng = (): void =>
    void pngOf(svg).then(
      (png) => download(fileName(setup.variant, "png"), png.type, png),
      (error: unknown) => setProblem(messageOf(error)),
    );
  return (
    <section>
      <h3>{t("This position")}</h3>
      <LinkField label={t("Link to the position")} text={link} />
      <CopyField label={t("FEN")} text={fen} />
      <div class="buttons">
        <Download kind="PNG" onClick={savePng} />
        <Download kind="SVG" onClick={() => download(fileName(setup.variant, "svg"), "image/svg+xml", svg)} />
        <ViewExport variant={setup.variant} onProblem={setProblem} />
      </div>
      {problem && <p role="alert">{problem}</p>}
      <img src={svgAddress(svg)} alt={t("A diagram of the position")} />
    </section>
  );
}

/** For a position that no moves lead to. */
export function SharePositionDialog({
  setup,
  ...props
}: { setup: Setup } & Pick<Props, "orientation" | "onClose">): JSX.Element {
  return (
    <Dialog title={t("Share")} onClose={props.onClose}>
      <div class="share">
        <OnePosition study={studyOf(setup)} line={[]} {...props} />
      </div>
      <StudyEmbedCode study={studyOf(setup)} line={[]} orientation={props.orientation} />
      <LocalAddressNote />
    </Dialog>
  );
}

export function ShareDialog(props: Props): JSX.Element {
  return (
    <Dialog title={t("Share")} onClose={props.onClose} wide>
      <div class="share">
        <WholeGame {...props} />
        <OnePosition {...props} />
      </div>
      <StudyEmbedCode {...props} />
      <LocalAddressNote />
    </Dialog>
  );
}

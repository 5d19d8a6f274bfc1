import type { Study } from "orrery-chess/study";
import type { Colour } from "orrery-chess/types";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../core/messages";
import { prefersReducedMotion } from "../../state/browser/motion";
import { messageOf } from "../../state/notices";
import { download, fileName } from "../../state/share/export";
import { movesOf } from "../../state/share/film-script";
import { Icon } from "../../views/icon";
import { ICONS } from "../parts/icons";
import { isSecondTap } from "../parts/second-tap";

/** Of each side. A longer game's GIF would be too large to send, and too long to watch. */
const MOST_MOVES = 150;

type State =
  | { readonly step: "idle"; readonly problem?: string }
  | { readonly step: "making"; readonly percent: number }
  | { readonly step: "made"; readonly gif: Blob };

function Preview({ gif }: { gif: Blob }): JSX.Element {
  const [address] = useState(() => URL.createObjectURL(gif));
  useEffect(() => () => URL.revokeObjectURL(address), [address]);
  return <img src={address} alt={t("The game as an animated GIF")} />;
}

/** One button makes the GIF, cancels it and downloads it, so the keyboard's focus is never lost. */
export function GifExport({ study, orientation }: { study: Study; orientation: Colour }): JSX.Element | null {
  const [state, setState] = useState<State>({ step: "idle" });
  const making = useRef<AbortController | null>(null);
  const hasCancelled = useRef(false);
  const status = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => () => making.current?.abort(), []);
  // On a phone, what appears under the button may be below the dialog's edge.
  useEffect(() => status.current?.scrollIntoView({ block: "nearest" }), [state.step]);
  const plies = movesOf(study).length;
  if (plies === 0) return null;
  if (plies > 2 * MOST_MOVES)
    return <p>{t("It is too long for a GIF, which holds up to {count} moves.", { count: MOST_MOVES })}</p>;

  const cancel = (): void => {
    making.current?.abort();
    setState({ step: "idle" });
  };
  const make = async (): Promise<void> => {
    making.current?.abort();
    making.current = new AbortController();
    const { signal } = making.current;
    const report = (next: State): void => void (signal.aborted || setState(next));
    const onProgress = (share: number): void => report({ step: "making", percent: Math.floor(100 * share) });
    onProgress(0);
    try {
      const { makeGif } = await import("../../views/film/make-gif").catch(() => {
        throw new Error(t("This part of Orrery could not be fetched. Check your connection."));
      });
      report({ step: "made", gif: await makeGif({ study, orientation, signal, onProgress }) });
    } catch (error) {
      report({ step: "idle", problem: messageOf(error) });
    }
  };

  // While the page is busy drawing, a browser may make no click of a tap. So the press itself cancels.
  const press = (): void => {
    hasCancelled.current = state.step === "making" && !isSecondTap();
    if (hasCancelled.current) cancel();
  };
  const click = ({ detail }: MouseEvent): void => {
    if (detail > 0 && hasCancelled.current) return;
    if (state.step === "idle") void make();
    else cancel();
  };

  return (
    <>
      {state.step === "made" ? (
        <button
          type="button"
          class="button primary"
          onClick={() => download(fileName(study.setup.variant, "gif"), state.gif.type, state.gif)}
        >
          <Icon path={ICONS.download} />
          {t("Download the GIF")}
        </button>
      ) : (
        <button type="button" class="button" onPointerDown={press} onClick={click}>
          <Icon path={state.step === "idle" ? ICONS.play : ICONS.close} />
          {state.step === "idle" ? t("Make an animated GIF") : t("Cancel")}
        </button>
      )}
      {state.step === "idle" && state.problem && <p role="alert">{state.problem}</p>}
      {state.step === "making" && (
        <div ref={status}>
          <label>
            {t("Making the GIF… {percent}%", { percent: state.percent })}
            <progress max={100} value={state.percent} />
          </label>
        </div>
      )}
      {state.step === "made" && !prefersReducedMotion() && <Preview gif={state.gif} />}
      <p class="unseen" role="status">
        {state.step === "made" && t("The GIF is ready.")}
      </p>
    </>
  );
}

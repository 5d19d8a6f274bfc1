// What the referee says: of the last try, of the position, and of each escape from a mate.

import { cellName, levelName, levelOf } from "orrery-chess/cells";
import { type Decision, ESCAPE_KINDS, type Escape, type Ruling } from "orrery-chess/referee";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { t, tc } from "../../core/messages";
import { distinct } from "../../state/board/scene";
import { wordsOf } from "../../state/editor/notes";
import { type Referee, type ShownReason, triedMove } from "../../state/editor/referee";
import { decisionWords, escapeWords, standingWords } from "../../state/editor/referee-text";
import { shownMove } from "../../state/notation";
import { Icon } from "../../views/icon";
import { ICONS } from "../parts/icons";

const ESCAPE_TITLES: Readonly<Record<Escape["kind"], string>> = {
  step: t("The king cannot step away"),
  transfer: t("The king cannot change level"),
  castling: t("The king cannot castle"),
  capture: t("The checking piece cannot be taken"),
  block: t("The check cannot be blocked"),
  pinned: t("No other piece can move"),
};

function Reason(props: {
  referee: Referee;
  shownReason: ShownReason;
  children: ComponentChildren;
}): JSX.Element {
  const { referee, shownReason } = props;
  return (
    <button
      type="button"
      class={shownReason.route ? "reason" : "reason ruling"}
      aria-pressed={referee.shownReason.value?.whyNot === shownReason.whyNot}
      onClick={() => referee.show(shownReason)}
    >
      <strong>{props.children}</strong> {wordsOf([shownReason.whyNot])}
    </button>
  );
}

function Rulings({ referee, rulings }: { referee: Referee; rulings: readonly Ruling[] }): JSX.Element {
  return (
    <>
      {rulings.map((ruling) => (
        <Reason key={ruling.sentence} referee={referee} shownReason={{ whyNot: ruling }}>
          {ruling.isSetting ? t("Depends on a setting.") : t("Rests on a ruling.")}
        </Reason>
      ))}
    </>
  );
}

function Choices({ referee, decision }: { referee: Referee; decision: Decision }): JSX.Element | null {
  const candidates = decision.refusal?.candidates ?? [];
  const onePiece = triedMove(decision) !== null;
  if (candidates.length > 0 && !(onePiece && distinct(candidates.map(({ to }) => to)).length > 1)) {
    return (
      <div class="buttons">
        {candidates.map(({ uci, san }) => (
          <button type="button" key={uci} class="button" onClick={() => referee.ask(uci)}>
            {shownMove(san)}
          </button>
        ))}
      </div>
    );
  }
  if (!onePiece || referee.layout.levels === 1) return null;
  return (
    <div class="buttons">
      <span class="soft">{t("Try ending on")}</span>
      {Array.from({ length: referee.layout.levels }, (_, level) => (
        <button
          type="button"
          key={level}
          class="button"
          aria-label={tc("board in Space", "Level {level}", { level: levelName(level) })}
          aria-pressed={decision.to !== null && levelOf(decision.to) === level}
          onClick={() => referee.askOnLevel(level)}
        >
          {levelName(level)}
        </button>
      ))}
    </div>
  );
}

function Verdict({ referee, decision }: { referee: Referee; decision: Decision }): JSX.Element {
  const { title, detail } = decisionWords(decision, referee.layout.variant);
  const kind = decision.refusal?.kind ?? "legal";
  return (
    <div class="verdict" data-kind={kind}>
      <h2>
        <Icon path={kind === "legal" ? ICONS.tick : kind === "illegal" ? ICONS.close : ICONS.rules} />
        {title}
      </h2>
      <p>{detail}</p>
      <Rulings referee={referee} rulings={decision.rulings} />
      <Choices referee={referee} decision={decision} />
    </div>
  );
}

function Escapes({ referee }: { referee: Referee }): JSX.Element | null {
  const { escapes, ending } = referee.judgement.value;
  if (escapes.length === 0) return null;
  const lacks = (kind: Escape["kind"]): boolean =>
    ending === "checkmate" && !escapes.some((each) => each.kind === kind);
  return (
    <div class="escapes">
      <p class="soft">{t("Choose a move to see it on the board.")}</p>
      {ESCAPE_KINDS.map((kind) => {
        // Nobody doubts that a king cannot take its own piece, so the moves that fail to an attack come first.
        const tries = escapes
          .filter((each) => each.kind === kind)
          .sort((a, b) => Number(b.whyNot.isRoute) - Number(a.whyNot.isRoute));
        return (
          tries.length > 0 && (
            <div key={kind}>
              <h3>{ESCAPE_TITLES[kind]}</h3>
              {tries.map((each, index) => (
                <Reason key={index} referee={referee} shownReason={each}>
                  {escapeWords(each, referee.position.value, referee.layout.variant)}
                </Reason>
              ))}
            </div>
          )
        );
      })}
      {lacks("capture") && <p>{t("No other piece can reach a checking piece.")}</p>}
      {lacks("block") && <p>{t("No piece can get in the way of the check.")}</p>}
    </div>
  );
}

function invitation({ selected, position, layout }: Referee): string {
  if (selected.value === null) return t("Choose a piece and then any square, or type the move.");
  const role = position.value.pieces.get(selected.value)?.role ?? "";
  const words = t("Choose the square to try for the {role} on {cell}, or the {role} again to let go.", {
    role,
    cell: cellName(selected.value, layout.variant),
  });
  return role === "king" ? `${words} ${t("To castle, choose the square two along.")}` : words;
}

export function Answer({ referee }: { referee: Referee }): JSX.Element {
  const [decision, position, judgement] = [
    referee.decision.value,
    referee.position.value,
    referee.judgement.value,
  ];
  const { title, detail } = standingWords(position, judgement);
  const panel = useRef<HTMLElement>(null);
  useEffect(() => panel.current?.scrollTo(0, 0), [decision, position]);
  const invites = !decision && (judgement.escapes.length === 0 || referee.selected.value !== null);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which must be possible by keyboard.
    <section class="answer" aria-label={t("Answer")} tabIndex={0} ref={panel}>
      {decision && <Verdict referee={referee} decision={decision} />}
      {invites && <p class="invitation">{invitation(referee)}</p>}
      <div class="standing" data-ending={judgement.ending}>
        <h2>{title}</h2>
        {detail && <p>{detail}</p>}
        <Rulings referee={referee} rulings={judgement.rulings} />
        <Escapes referee={referee} />
      </div>
    </section>
  );
}

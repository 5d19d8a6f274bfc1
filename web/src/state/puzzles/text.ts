// What the puzzle screen says.

import { cellName, levelName, levelOf } from "orrery-chess/cells";
import type { Colour, Move, Variant } from "orrery-chess/types";
import { t } from "../../core/messages";
import { capitalised, checkWords, moveWords, playedWords } from "../text";
import type { Attempt, Verdict } from "./attempt";
import type { Puzzle } from "./collection";

export function taskWords({ mates, plies, origin }: Puzzle, colour: Colour): string {
  if (mates)
    return t("{colour, select, white {White} other {Black}} to play and mate in {count}", {
      colour,
      count: plies.length / 2,
    });
  return origin === "collection"
    ? t("{colour, select, white {White} other {Black}} to play and win material", { colour })
    : t("Find the best move for {colour, select, white {White} other {Black}}", { colour });
}

function kindOf(move: Move): string {
  const checks = /[+#]$/.test(move.san);
  if (move.promotion) return checks ? "promotionCheck" : "promotion";
  if (move.captured) return checks ? "captureCheck" : "capture";
  return checks ? "check" : "quiet";
}

/** What kind of move it is, without saying which. */
function ideaWords(move: Move): string {
  const kind = kindOf(move);
  const way = move.routes[0]?.way;
  if (move.to !== move.landing)
    return t(
      "Hint: Look for {kind, select, promotionCheck {a promotion with check} promotion {a promotion} captureCheck {a capture with check} capture {a capture} check {a check} other {a quiet move}} that ends on level {level}.",
      { kind, level: levelName(levelOf(move.to)) },
    );
  // Translators: {way} is where the move goes, such as "over the north pole".
  if (way)
    return t(
      "Hint: Look for {kind, select, promotionCheck {a promotion with check} promotion {a promotion} captureCheck {a capture with check} capture {a capture} check {a check} other {a quiet move}} {way}.",
      { kind, way },
    );
  return t(
    "Hint: Look for {kind, select, promotionCheck {a promotion with check} promotion {a promotion} captureCheck {a capture with check} capture {a capture} check {a check} other {a quiet move}}.",
    { kind },
  );
}

function hintWords(move: Move, hints: number, variant: Variant): string {
  if (hints === 1) return ideaWords(move);
  if (hints === 2)
    return t("Hint: Move the {role} on {cell}.", {
      role: move.piece.role,
      cell: cellName(move.from, variant),
    });
  return t("Hint: {move}.", { move: capitalised(moveWords(move)) });
}

const MISSES: Readonly<Record<Exclude<Verdict, "right">, string>> = {
  wrong: t("That is not the move."),
  "wrong-level": t("The right square, but the wrong level."),
  "wrong-promotion": t("The right square, but the wrong promotion."),
};

/** `after` is said in place of the last move, once the puzzle is over. */
export function promptWords(attempt: Attempt, after = ""): string {
  const { variant } = attempt.layout;
  const [stage, verdict, last] = [attempt.stage.value, attempt.verdict.value, attempt.lastShown.value];
  const played = playedWords(last);
  const check = checkWords(attempt.shown.value);
  const ending = after || (attempt.shown.value.mated ? check : played);
  if (!attempt.isLive.value) return `${t("Looking back.")} ${played || t("Before the mistake.")}`;
  if (stage === "solved" && !attempt.counts)
    return after
      ? `${t("Right.")} ${after}`
      : t("Right, but it does not count, since you saw the solution. The puzzle will come round again.");
  if (stage === "solved") return `${t("Solved!")} ${ending}`;
  if (stage === "shown") return `${t("That was the solution.")} ${ending}`;
  if (stage === "showing") return played;
  if (stage === "waiting") return last ? t("That is the move!") : t("Watch your opponent's move.");
  const wanted = attempt.wanted.value;
  const hints = attempt.hints.value;
  if (stage === "solving" && wanted && hints > 0) return hintWords(wanted, hints, variant);
  if (verdict && verdict !== "right") return `${MISSES[verdict]} ${t("Try again.")}`;
  return `${check || played} ${verdict ? t("Keep going.") : t("Your move.")}`;
}

import "./import-screen.css";
import { type FailedGame, type ReadGame, readStudy } from "orrery-chess/pgn";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { LANGUAGE_NAMES } from "../../core/language";
import { t, tc } from "../../core/messages";
import { openAnalysis } from "../../state/analysis/open";
import { notify } from "../../state/notices";
import {
  imported,
  importFile,
  isMendable,
  offerToMend,
  problem,
  readSource,
  type Source,
  source,
  typed,
} from "../../state/share/import";
import { capitalised, resultWords } from "../../state/text";
import { titleOf, VARIANTS } from "../../variants";
import { Icon } from "../../views/icon";
import { Picture } from "../board/board-view";
import { useIllustration } from "../board/use-illustration";
import { Bar } from "../parts/bar";
import { Choice } from "../parts/choice";
import { ICONS } from "../parts/icons";
import { UnusualRules } from "../parts/unusual-rules";

const PAGE_SIZE = 20;

const open = (game: ReadGame | null): void =>
  void (game && openAnalysis(readStudy(game.pgn), { listed: true }));
const take = (file: Blob | undefined): void => void (file && importFile(file).then(open));

export function takeAll(files: readonly File[]): void {
  take(files[0]);
  if (files.length > 1)
    notify(t("One file is read at a time. This is {name}.", { name: files[0]?.name ?? "" }), "next-screen");
}

function tagOf({ tags }: ReadGame, name: string): string {
  const value = tags.find(([each]) => each === name)?.[1] ?? "";
  return /^[?.*-]*$/.test(value) ? "" : value.replaceAll(".??", "");
}

function GameRow({ game, number }: { game: ReadGame; number: number }): JSX.Element {
  const { setup, finalFen, plies, repairs } = game;
  const scene = useIllustration({ ...setup, fen: finalFen });
  // Verbatim: the names of PGN tags.
  const [white, black, result = "", event, date] = ["White", "Black", "Result", "Event", "Date"].map((name) =>
    tagOf(game, name),
  );
  const moves = Math.ceil(plies / 2);
  const facts = [
    titleOf(setup.variant),
    moves > 0 && t("{count, plural, one {# move} other {# moves}}", { count: moves }),
    resultWords(result),
  ];
  return (
    <li>
      <button type="button" onClick={() => open(game)}>
        <Picture scene={scene} />
        <span>
          <strong>
            {white || black
              ? `${white || t("White")} – ${black || t("Black")}`
              : plies
                ? t("Game {number}", { number })
                : t("A position")}
          </strong>
          <span>{facts.filter(Boolean).join(" · ")}</span>
          <UnusualRules setup={setup} />
          <small class="soft">{[event, date].filter(Boolean).join(" · ")}</small>
        </span>
        <Icon path={ICONS.forward} />
      </button>
      {repairs.length > 0 && (
        <details>
          <summary>
            {t("{count, plural, one {# repair} other {# repairs}}", { count: repairs.length })}
          </summary>
          {repairs.map((repair, index) => (
            <p key={index}>{capitalised(repair)}.</p>
          ))}
        </details>
      )}
    </li>
  );
}

const matches = (game: ReadGame | FailedGame, words: string): boolean =>
  ("problem" in game ? t("cannot be read") : game.tags.map(([, value]) => value).join(" "))
    .toLowerCase()
    .includes(words);

function GameList({
  games,
  done,
  onMend,
}: {
  games: readonly (ReadGame | FailedGame)[];
  done: boolean;
  onMend: ((line: number) => void) | null;
}): JSX.Element {
  const [shown, setShown] = useState(PAGE_SIZE);
  const [search, setSearch] = useState("");
  const [faults, setFaults] = useState(false);
  const words = search.trim().toLowerCase();
  const listed = [...games.entries()].filter(([, game]) =>
    faults ? "problem" in game : !words || matches(game, words),
  );
  const failed = games.filter((game) => "problem" in game).length;
  return (
    <>
      <p role="status" aria-busy={!done}>
        {!done && `${t("Reading…")} `}
        {t("{count, plural, one {{count} game} other {{count} games}}.", { count: games.length })}
        {failed > 0 && ` ${t("{count, plural, other {{count} cannot be read}}.", { count: failed })} `}
        {failed > 0 && games.length > PAGE_SIZE && (
          <button type="button" class="button" aria-pressed={faults} onClick={() => setFaults(!faults)}>
            {faults ? t("Show all") : t("Show those")}
          </button>
        )}
      </p>
      {games.length > PAGE_SIZE && !faults && (
        <input
          type="search"
          aria-label={tc("in a file", "Find a game")}
          placeholder={t("Find a name or an event")}
          value={search}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
      )}
      {failed < games.length && <p class="soft">{t("A game that you open is kept in Your games.")}</p>}
      <ul class="imported">
        {listed.slice(0, shown).map(([index, game]) =>
          "problem" in game ? (
            <li key={index} class="failed">
              <strong>{t("Game {number} cannot be read.", { number: index + 1 })}</strong>{" "}
              {capitalised(game.problem)}.
              {onMend && (
                <button type="button" class="button" onClick={() => onMend(game.line)}>
                  {t("Mend line {line}", { line: game.line })}
                </button>
              )}
            </li>
          ) : (
            <GameRow key={index} game={game} number={index + 1} />
          ),
        )}
      </ul>
      {listed.length > shown && (
        <button type="button" class="button" onClick={() => setShown(shown + PAGE_SIZE)}>
          {t("Show more games")}
        </button>
      )}
    </>
  );
}

function showRange(box: HTMLTextAreaElement, text: string, start: number, end: number): void {
  // A selection does not scroll the box, so the height of the text up to it is measured.
  box.value = text.slice(0, end);
  const above = box.scrollHeight - box.clientHeight;
  box.value = text;
  box.focus();
  box.setSelectionRange(start, end);
  box.scrollTop = above > 0 ? above + box.clientHeight / 3 : 0;
}

function LettersChoice({ read }: { read: Source }): JSX.Element | null {
  const { letters = "en", likelyLetters = [] } = read;
  const codes = [...new Set(["en", ...likelyLetters, letters])];
  if (codes.length === 1) return null;
  return (
    <Choice
      label={t("Its piece letters may not be English. Read them as")}
      options={codes.map((code) => [code, LANGUAGE_NAMES.get(code) ?? code])}
      value={letters}
      onChange={(code) => void readSource({ ...read, letters: code === "en" ? undefined : code })}
    />
  );
}

function ImportScreen(): JSX.Element {
  const box = useRef<HTMLTextAreaElement>(null);
  const [text, read, result] = [typed.value, source.value, imported.value];
  const mend = (line: number): void => {
    if (!read || !box.current) return;
    const range = offerToMend(read, line);
    showRange(box.current, typed.peek(), ...range);
  };
  const chooseFile = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    takeAll([...(currentTarget.files ?? [])]);
    // Or the same file could not be chosen again once it is mended.
    currentTarget.value = "";
  };
  return (
    <main class="sheet import">
      <Bar title={t("Import")} />
      <textarea
        ref={box}
        aria-label={t("PGN, FEN or a link")}
        placeholder={t(
          "Paste a game (PGN or just its moves), a position (FEN) or a friend's link. Or drop a file here.",
        )}
        rows={5}
        spellcheck={false}
        autocapitalize="off"
        value={text}
        onInput={(event) => {
          typed.value = event.currentTarget.value;
        }}
      />
      <div class="buttons">
        <button
          type="button"
          class="button primary"
          disabled={text.trim() === ""}
          onClick={() => take(new Blob([text]))}
        >
          {t("Read it")}
        </button>
        <label class="button">
          <Icon path={ICONS.upload} />
          {t("Choose a file")}
          <input type="file" class="unseen" onChange={chooseFile} />
        </label>
      </div>
      {problem.value && (
        <p role="alert" class="failed">
          {problem.value}
        </p>
      )}
      {read?.variant && result && result.games.length > 0 && (
        <Choice
          label={t("It does not name its game. Read it as")}
          options={VARIANTS.map(({ name, shortTitle }) => [name, shortTitle])}
          value={read.variant}
          onChange={(variant) => void readSource({ ...read, variant })}
        />
      )}
      {read && <LettersChoice read={read} />}
      {result && result.games.length > 0 && (
        <GameList {...result} onMend={read && isMendable(read) ? mend : null} />
      )}
    </main>
  );
}

export const screenAt = (): JSX.Element => <ImportScreen />;

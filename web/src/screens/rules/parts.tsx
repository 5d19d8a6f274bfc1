// The building blocks of the rules sheet.

import type { Setup, Variant } from "orrery-chess/types";
import { type ComponentChildren, createContext, type JSX } from "preact";
import { useContext, useMemo } from "preact/hooks";
import { t, tx } from "../../core/messages";
import { illustrate } from "../../state/board/illustration";
import type { Course } from "../../state/learn/lesson";
import { linkTo } from "../../state/router";
import { DEFAULT_VARIANT, optionWords } from "../../variants";
import { DiscsView } from "../../views/flat/discs-view";
import { LevelsView } from "../../views/flat/levels-view";
import { MapView } from "../../views/flat/map-view";
import { Legend, type OwnMarks } from "./legend";

const VIEWS = { map: MapView, discs: DiscsView, levels: LevelsView } as const;

interface Subject {
  readonly variant: Variant;
  /** The course whose steps `TryIt` links to. */
  readonly course?: Course;
}

const SubjectContext = createContext<Subject>({ variant: DEFAULT_VARIANT });

interface SheetProps extends Subject {
  readonly marks?: OwnMarks;
  readonly children: ComponentChildren;
}

/** A game's rules, and then the legend. */
export function Sheet({ marks, children, ...subject }: SheetProps): JSX.Element {
  return (
    <div class="rules-sheet">
      <SubjectContext.Provider value={subject}>{children}</SubjectContext.Provider>
      <Legend {...marks} />
    </div>
  );
}

interface FigureProps {
  view: keyof typeof VIEWS;
  /** The starting position if left out. */
  fen?: string;
  /** The usual options if left out. */
  rules?: Setup;
  select?: string;
  move?: string;
  /** The caption, which must also serve a reader who cannot see the picture. */
  children: ComponentChildren;
}

/** A position whose targets and routes are worked out by the library, so that it cannot contradict the game. */
export function Figure({ view, fen, rules, select, move, children }: FigureProps): JSX.Element {
  const { variant } = useContext(SubjectContext);
  const scene = useMemo(
    () => illustrate({ ...rules, variant, fen }, { select, move }),
    [variant, fen, JSON.stringify(rules), select, move],
  );
  const View = VIEWS[view];
  return (
    <figure class={`rules-figure rules-figure-${view}`}>
      <div class="rules-picture">
        <View scene={scene} />
      </div>
      <figcaption>{children}</figcaption>
    </figure>
  );
}

/** Links to the steps of a course that teach the rule above. */
export function TryIt({ steps }: { steps: readonly string[] }): JSX.Element {
  const { variant, course } = useContext(SubjectContext);
  return (
    <p class="rules-try">
      <span class="soft">{t("Try it:")}</span>
      {steps.map((id) => (
        <a key={id} href={linkTo("learn", variant, id)}>
          {course?.find((step) => step.id === id)?.title}
        </a>
      ))}
    </p>
  );
}

export function Pair({ children }: { children: ComponentChildren }): JSX.Element {
  return <div class="rules-pair">{children}</div>;
}

/** The tags that a rules sheet's messages use. */
export const MARKUP = {
  b: (words: string): JSX.Element => <strong>{words}</strong>,
  mark: (words: string): JSX.Element => <span class="rules-ruling-mark">{words}</span>,
};

interface RulingProps {
  title: ComponentChildren;
  children: ComponentChildren;
}

/** A point that the published rules leave open, and how Orrery settles it. */
export function Ruling({ title, children }: RulingProps): JSX.Element {
  return (
    <p class="rules-ruling">
      <strong>{title}</strong> {children}
    </p>
  );
}

/** How one game departs from the sheet, if it does. With a `view`, its board is drawn too. */
export function UnusualRuling({
  setup,
  view,
}: {
  setup: Setup;
  view?: FigureProps["view"];
}): JSX.Element | null {
  const words = optionWords(setup);
  if (!words) return null;
  return (
    <>
      <Ruling title={tx("<mark>Unusual rules.</mark>", MARKUP)}>{words}</Ruling>
      {view && (
        <Figure view={view} rules={setup}>
          {t("The board of this game.")}
        </Figure>
      )}
    </>
  );
}

/** It holds in every game. */
export function EndingRuling(): JSX.Element {
  return (
    <Ruling title={tx("<mark>Ruling:</mark> resigning and agreeing a draw.", MARKUP)}>
      {t(
        "Orrery departs from FIDE’s laws in two ways. If you resign you lose, even against a bare king. And you may agree a draw before both players have moved.",
      )}
    </Ruling>
  );
}

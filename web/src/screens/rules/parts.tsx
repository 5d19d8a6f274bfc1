// The building blocks of the rules sheet.

import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { t, tx } from "../../core/messages";
import type { Setup } from "../../core/types";
import { illustrate } from "../../state/board/illustration";
import { COURSES, type Taught } from "../../state/learn/courses";
import { linkTo } from "../../state/router";
import { DiscsView } from "../../views/flat/discs-view";
import { LevelsView } from "../../views/flat/levels-view";
import { MapView } from "../../views/flat/map-view";

const VIEWS = { map: MapView, discs: DiscsView, levels: LevelsView } as const;

interface FigureProps {
  view: keyof typeof VIEWS;
  /** The starting position if left out. */
  fen?: string;
  select?: string;
  move?: string;
  /** The caption, which must also serve a reader who cannot see the picture. */
  children: ComponentChildren;
}

/** A position whose targets and routes are worked out by the library, so that it cannot contradict the game. */
export function Figure({ view, fen, select, move, children }: FigureProps): JSX.Element {
  const scene = useMemo(() => {
    const setup: Setup = { variant: view === "levels" ? "space" : "spherical", fen };
    return illustrate(setup, { select, move });
  }, [view, fen, select, move]);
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
export function TryIt({ variant, steps }: { variant: Taught; steps: readonly string[] }): JSX.Element {
  return (
    <p class="rules-try">
      <span class="soft">{t("Try it:")}</span>
      {steps.map((id) => (
        <a key={id} href={linkTo("learn", variant, id)}>
          {COURSES[variant].find((step) => step.id === id)?.title}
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

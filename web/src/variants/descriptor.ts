// All that the page knows of a game. Facts about its board and rules come from the library: see `Layout`.

import type { Setup, Variant } from "orrery-chess/types";
import type { UnusualOptions } from "orrery-chess/unusual-options";
import type { FunctionComponent } from "preact";
import type { Endings } from "../state/learn/endings";
import type { Course } from "../state/learn/lesson";
import type { Theme } from "../state/puzzles/themes";

export type ViewName = "both" | "globe" | "map" | "discs" | "tower" | "levels" | "board";

/** Every descriptor is in the first download, so whatever only a later screen needs is behind `import()`. */
export type Lazy<Part> = () => Promise<Part>;

export interface OptionsFormProps {
  /** The options of one position. Without them, the form changes the player's set, which new games take. */
  readonly own?: { readonly rules: Setup; readonly onChange: (rules: Setup) => void };
  readonly open?: boolean;
}

export interface Descriptor {
  /** The library's name for the game. Addresses and stored data use it too. */
  readonly name: Variant;
  readonly title: string;
  readonly shortTitle: string;
  /** The view whose icon stands for the game. */
  readonly icon: ViewName;

  /** The first is the default. */
  readonly views: readonly [ViewName, ...ViewName[]];
  /** For small pictures, and where there is no WebGL. */
  readonly flatView: ViewName;
  /** For a picture in 3D. */
  readonly solidView?: ViewName;
  /** The stored setting that remembers the player's choice. A game with several views needs one. */
  readonly viewSetting?: string;

  /** Gives the game a card on the first screen, with web/pictures/NAME.webp. Other games have a link there. */
  readonly card?: { readonly pitch: string };
  /** Whether the lobby has buttons to start it. */
  readonly inLobby?: boolean;
  /** Of the computer's levels 1 to 9, as tools/levels.sh measures them. A game that has them can be played rated. */
  readonly levelRatings?: readonly number[];

  readonly rulesSheet?: Lazy<FunctionComponent<{ setup: Setup }>>;
  readonly course?: Lazy<Course>;
  readonly endings?: Lazy<Endings>;
  /** Offers the puzzles of web/puzzles/NAME.txt. These are the themes that only this game has. */
  readonly puzzleThemes?: Lazy<readonly Theme[]>;
  /** Sets the options that the library declares for the game. */
  readonly optionsForm?: Lazy<FunctionComponent<OptionsFormProps>>;
  /** A sentence for each option that is not the usual one. */
  readonly describeOptions?: (options: UnusualOptions) => string[];
  /** A button in the editor, which explains how to name the squares of a real board. */
  readonly squareGuide?: Lazy<FunctionComponent<{ label?: string }>>;
}

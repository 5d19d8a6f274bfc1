import {
  COLOURS,
  decodeMove,
  decodePosition,
  decodeRefusal,
  decodeStanding,
  type RawMove,
  type RawNote,
  sentenceOf,
} from "./decode";
import { library, OK, type Pointer } from "./library";
import { rulesetOf } from "./ruleset";
import { refutationOf, type Threat, threatsBy } from "./threats";
import type {
  Action,
  Cell,
  Colour,
  Layout,
  Move,
  Position,
  Refusal,
  Setup,
  Standing,
  Variant,
} from "./types";

export interface TimeControl {
  readonly initialMs: number;
  readonly incrementMs: number;
}

export class Refused extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.sentence);
  }
}

export const ACTIONS: readonly Action[] = [
  "resign",
  "offer-draw",
  "accept-draw",
  "decline-draw",
  "claim-draw",
];
const milliseconds = (time: number): bigint => BigInt(Math.floor(time));

/** A game held by the library. Whatever the rules refuse throws `Refused`. Call `free` when done. */
export class Game {
  readonly layout: Layout;
  private readonly library = library();
  private readonly c = this.library.c;
  private readonly handle: Pointer;
  private readonly played: Move[] = [];

  constructor(setup: Setup, clock: TimeControl | null = null) {
    const { out, report } = this.library;
    const ruleset = rulesetOf(setup);
    const status = this.library.withStrings((lend) =>
      this.c.game_new(
        out,
        lend(ruleset),
        lend(setup.fen),
        milliseconds(clock?.initialMs ?? 0),
        milliseconds(clock?.incrementMs ?? 0),
        report,
      ),
    );
    this.require(status, 0);
    this.handle = this.library.result();
    this.layout = this.library.json(this.c.layout_json(this.now));
  }

  free(): void {
    this.c.orrery_game_free(this.handle);
  }

  /** The library's present position. */
  get now(): Pointer {
    return this.c.orrery_game_position(this.handle);
  }

  get moves(): readonly Move[] {
    return this.played;
  }

  positionAt(ply = this.played.length): Position {
    return this.at(ply, (position) => decodePosition(this.library.json(this.c.position_json(position))));
  }

  /** For a piece of the waiting side, the moves that it would have on its turn. */
  movesFrom(cell: Cell, ply = this.played.length): Move[] {
    return this.at(ply, (position) =>
      this.library.json<RawMove[]>(this.c.moves_json(position, cell)).map(decodeMove),
    );
  }

  threatsAt(ply: number): Threat[] {
    return this.at(ply, (position) => COLOURS.flatMap((side) => threatsBy(position, side)));
  }

  /** The reply that mates, or simply wins a piece, if another move would have avoided that. */
  refutation({ uci }: Move): Move | null {
    return refutationOf(this.now, this.find(uci));
  }

  /** Takes SAN or UCI. */
  read(text: string): Move {
    return this.describe(this.find(text));
  }

  play(text: string, time = 0): void {
    const move = this.find(text);
    const described = this.describe(move);
    this.require(this.c.orrery_game_play(this.handle, move, milliseconds(time), this.library.report));
    this.played.push(described);
  }

  undo(time: number): void {
    if (this.c.orrery_game_undo(this.handle, milliseconds(time))) this.played.pop();
  }

  act(player: Colour, action: Action, time: number): void {
    const [who, what] = [COLOURS.indexOf(player), ACTIONS.indexOf(action)];
    this.require(this.c.orrery_game_act(this.handle, who, what, milliseconds(time), this.library.report));
  }

  /** Lets the clocks run up to `time`. */
  standingAt(time: number): Standing {
    this.c.orrery_game_tick(this.handle, milliseconds(time));
    return decodeStanding(this.library.json(this.c.standing_json(this.handle)));
  }

  pgn(tags: Readonly<Record<string, string>>): string {
    for (const [name, value] of Object.entries(tags)) {
      this.require(
        this.library.withStrings((lend) =>
          this.c.orrery_game_set_tag(this.handle, lend(name), lend(value), this.library.report),
        ),
      );
    }
    return this.library.written((out, size) => this.c.orrery_game_pgn(out, size, this.handle));
  }

  /** Lends `look` the position after further moves. Unlike a game, a record may go on past a draw. */
  after<T>(moves: readonly string[], look: (position: Pointer) => T): T {
    return this.at(this.played.length, (position) => {
      for (const move of moves) this.c.orrery_position_make(position, this.find(move, position));
      return look(position);
    });
  }

  private find(text: string, position = this.now): number {
    const { out, report } = this.library;
    this.require(
      this.library.withStrings((lend) => this.c.orrery_move_read(out, position, lend(text), report)),
      position,
    );
    return this.library.result();
  }

  private describe(move: number): Move {
    return decodeMove(this.library.json(this.c.move_json(this.now, move)));
  }

  private at<T>(ply: number, look: (position: Pointer) => T): T {
    const position = this.library.made(this.c.orrery_position_copy(this.library.out, this.now));
    for (let back = ply; back < this.played.length; back++) this.c.orrery_position_unmake(position);
    try {
      return look(position);
    } finally {
      this.c.orrery_position_free(position);
    }
  }

  private require(status: number, position = this.now): void {
    if (status === OK) return;
    const notes = this.library.json<RawNote[]>(this.c.report_json(this.library.report, position));
    throw new Refused(decodeRefusal(status, notes));
  }
}

/** Runs `use` on a game that lasts only for the call. */
export function withGame<T>(game: Game, use: (game: Game) => T): T {
  try {
    return use(game);
  } finally {
    game.free();
  }
}

const layouts = new Map<Variant, Layout>();

/** With the game's default options. */
export function layoutOf(variant: Variant): Layout {
  const layout = layouts.get(variant) ?? withGame(new Game({ variant }), (game) => game.layout);
  layouts.set(variant, layout);
  return layout;
}

/** For an ending that the server has named. Empty if no game can end so. */
export const endingSentence = (ending: string, winner: Colour | null): string =>
  sentenceOf(
    library().json(
      library().withStrings((lend) =>
        library().c.ending_json(lend(ending), winner ? COLOURS.indexOf(winner) : -1),
      ),
    ),
  );

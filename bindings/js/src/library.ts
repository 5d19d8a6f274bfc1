// The C library, compiled to WASM: loading it, and passing text in and out.
import { t } from "./messages";

/** An address in the library's memory. 0 is NULL. */
export type Pointer = number;
type Status = number;

/**
 * A module that wraps further exports declares them itself, by adding to this interface. Those of the engine,
 * the review and the tables are only in the worker's WASM.
 */
export interface Exports {
  readonly memory: WebAssembly.Memory;
  _initialize(): void;
  malloc(size: number): Pointer;
  free(block: Pointer): void;
  orrery_report_new(out: Pointer): Status;
  report_json(report: Pointer, position: Pointer): Pointer;

  orrery_position_copy(out: Pointer, position: Pointer): Status;
  orrery_position_free(position: Pointer): void;
  orrery_position_make(position: Pointer, move: number): Status;
  orrery_position_unmake(position: Pointer): number;
  orrery_move_read(out: Pointer, position: Pointer, text: Pointer, report: Pointer): Status;
  layout_json(position: Pointer): Pointer;
  position_json(position: Pointer): Pointer;
  move_json(position: Pointer, move: number): Pointer;
  moves_json(position: Pointer, from: number): Pointer;

  game_new(
    out: Pointer,
    ruleset: Pointer,
    fen: Pointer,
    clockMs: bigint,
    incrementMs: bigint,
    report: Pointer,
  ): Status;
  orrery_game_free(game: Pointer): void;
  orrery_game_position(game: Pointer): Pointer;
  orrery_game_play(game: Pointer, move: number, now: bigint, report: Pointer): Status;
  orrery_game_undo(game: Pointer, now: bigint): number;
  orrery_game_act(game: Pointer, player: number, action: number, now: bigint, report: Pointer): Status;
  orrery_game_tick(game: Pointer, now: bigint): void;
  orrery_game_set_tag(game: Pointer, name: Pointer, value: Pointer, report: Pointer): Status;
  orrery_game_pgn(out: Pointer, size: number, game: Pointer): number;
  standing_json(game: Pointer): Pointer;
  ending_json(name: Pointer, winner: number): Pointer;

  orrery_engine_new(out: Pointer, options: Pointer): Status;
  orrery_engine_clear(engine: Pointer): void;
  orrery_engine_run(engine: Pointer, sliceNodes: bigint): number;
  search_start(
    engine: Pointer,
    position: Pointer,
    level: number,
    seed: number,
    depth: number,
    moveTimeMs: number,
    clockMs: number,
    incrementMs: number,
  ): Status;
  search_json(engine: Pointer, position: Pointer): Pointer;
}

export const OK = 0;

export const outOfMemory = (): Error => new Error(t("There is not enough memory."));

export class Library {
  /** Where a call puts its result, to be fetched with `result`. */
  readonly out: Pointer;
  readonly report: Pointer;

  constructor(readonly c: Exports) {
    c._initialize();
    this.out = c.malloc(8);
    this.report = this.made(c.orrery_report_new(this.out));
  }

  result(): number {
    return new DataView(this.c.memory.buffer).getUint32(this.out, true);
  }

  /** The result of a call that can fail only for want of memory. */
  made(status: Status): Pointer {
    if (status !== OK) throw outOfMemory();
    return this.result();
  }

  text(pointer: Pointer): string {
    const bytes = new Uint8Array(this.c.memory.buffer);
    return new TextDecoder().decode(bytes.subarray(pointer, bytes.indexOf(0, pointer)));
  }

  json<T>(pointer: Pointer): T {
    return JSON.parse(this.text(pointer)) as T;
  }

  /** The caller frees the copy. */
  copyIn(bytes: Uint8Array): Pointer {
    const pointer = this.allocate(Math.max(1, bytes.length));
    new Uint8Array(this.c.memory.buffer).set(bytes, pointer);
    return pointer;
  }

  /** Runs `call`, lending it C strings that are freed afterwards. `undefined` becomes NULL. */
  withStrings<T>(call: (lend: (text: string | undefined) => Pointer) => T): T {
    const lent: Pointer[] = [];
    try {
      return call((text) => {
        if (text === undefined) return 0;
        const pointer = this.copyIn(new TextEncoder().encode(`${text}\0`));
        lent.push(pointer);
        return pointer;
      });
    } finally {
      for (const pointer of lent) this.c.free(pointer);
    }
  }

  /** The text of a function that fills a buffer as snprintf does. */
  written(write: (out: Pointer, size: number) => number): string {
    const size = write(0, 0) + 1;
    const buffer = this.allocate(size);
    write(buffer, size);
    const text = this.text(buffer);
    this.c.free(buffer);
    return text;
  }

  private allocate(size: number): Pointer {
    const pointer = this.c.malloc(size);
    if (pointer === 0) throw outOfMemory();
    return pointer;
  }
}

let loaded: Library | undefined;

export function library(): Library {
  if (!loaded) throw new TypeError("The library is not loaded.");
  return loaded;
}

// The library opens no file, but libc's snprintf is linked with the code that would write to one.
const unsupported = (): number => 8;
const IMPORTS = {
  page: { now_ms: (): bigint => BigInt(Math.floor(performance.now())) },
  wasi_snapshot_preview1: { fd_close: unsupported, fd_seek: unsupported, fd_write: unsupported },
};

function adopt({ exports }: WebAssembly.Instance): void {
  loaded = new Library(exports as unknown as Exports);
}

export const startLibrary = async (bytes: BufferSource): Promise<void> =>
  adopt((await WebAssembly.instantiate(bytes, IMPORTS)).instance);

/** For a caller that cannot wait. It holds up its thread while the WASM compiles. */
export function startLibraryOnce(bytes: BufferSource): void {
  if (!loaded) adopt(new WebAssembly.Instance(new WebAssembly.Module(bytes), IMPORTS));
}

/** Not streamed, since some static hosts serve WASM under the wrong type. */
export async function fetchLibrary(url: string): Promise<void> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(t("A part of Orrery could not be fetched."));
  await startLibrary(await response.arrayBuffer());
}

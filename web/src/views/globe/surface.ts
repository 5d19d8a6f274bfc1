// The ball itself, and the marks that a scene puts on its squares.

import { fileOf, rankOf, squareName } from "orrery-chess/cells";
import type { Cell } from "orrery-chess/types";
import { CanvasTexture, DataTexture, Mesh, RGFormat, ShaderMaterial, SphereGeometry } from "three";
import { PENS, type Scene } from "../../state/board/scene";
import { PALETTE } from "../palette";
import { channelsOf, FRAGMENT_SHADER, MARK, PEN_UNIT, VERTEX_SHADER } from "./surface-shader";

const NAME_PIXELS = 128;

/** The 64 names, laid out as the board is. */
function nameSheet(): CanvasTexture {
  const canvas = document.createElement("canvas");
  canvas.width = canvas.height = 8 * NAME_PIXELS;
  const pen = canvas.getContext("2d");
  if (pen) {
    pen.font = `600 ${NAME_PIXELS * 0.52}px system-ui, sans-serif`;
    pen.textAlign = "center";
    pen.textBaseline = "middle";
    for (let cell = 0; cell < 64; cell++) {
      pen.fillText(squareName(cell), (fileOf(cell) + 0.5) * NAME_PIXELS, (rankOf(cell) + 0.5) * NAME_PIXELS);
    }
  }
  const sheet = new CanvasTexture(canvas);
  sheet.flipY = false;
  sheet.anisotropy = 4;
  return sheet;
}

export class Surface {
  private readonly tints = new Uint8Array(64 * 4);
  private readonly marks = new Uint16Array(64);
  private readonly tintTexture = new DataTexture(this.tints, 8, 8);
  private readonly markTexture = new DataTexture(new Uint8Array(this.marks.buffer), 8, 8, RGFormat);
  private readonly names = nameSheet();

  readonly mesh = new Mesh(
    new SphereGeometry(1, 96, 48),
    new ShaderMaterial({
      vertexShader: VERTEX_SHADER,
      fragmentShader: FRAGMENT_SHADER,
      uniforms: {
        tints: { value: this.tintTexture },
        marks: { value: this.markTexture },
        names: { value: this.names },
      },
    }),
  );

  /** `shadowed` are the squares on which a piece is standing still, and `pointed` the one under the mouse. */
  show(scene: Scene, shadowed: readonly Cell[], pointed: Cell | null): void {
    this.tints.fill(0);
    this.marks.fill(0);
    const looking = scene.selected !== null && !scene.movable.has(scene.selected);
    const colour = looking ? PALETTE.enemyTarget : PALETTE.selected;
    for (const cell of scene.lastMove ? [scene.lastMove.from, scene.lastMove.to] : [])
      this.tint(cell, PALETTE.lastMove, 0.8);
    for (const [cell, kind] of scene.dangers) {
      if (kind === "loose") this.tint(cell, PALETTE.danger, 0.55);
      if (kind === "prize") this.tint(cell, PALETTE.target, 0.4);
      else this.mark(cell, MARK.threatened);
    }
    for (const [cell, pen] of scene.circles) this.mark(cell, PEN_UNIT * (PENS.indexOf(pen) + 1));
    for (const { cell, captures } of scene.targets) {
      this.tint(cell, colour, cell === pointed ? 0.6 : 0.2);
      this.mark(cell, MARK.target | (captures ? MARK.capture : 0) | (looking ? MARK.enemy : 0));
    }
    if (scene.selected !== null) this.tint(scene.selected, colour, 0.8);
    for (const cell of shadowed) this.mark(cell, MARK.piece);
    for (const cell of scene.lit) this.mark(cell, MARK.lit);
    for (const cell of scene.attacked.white) this.mark(cell, MARK.attackedByWhite);
    for (const cell of scene.attacked.black) this.mark(cell, MARK.attackedByBlack);
    this.mark(scene.selected, MARK.selected);
    this.mark(scene.check, MARK.check);
    this.mark(scene.cursor, MARK.cursor);
    this.tintTexture.needsUpdate = true;
    this.markTexture.needsUpdate = true;
  }

  /** The stage frees the mesh, but cannot see into its uniforms. */
  dispose(): void {
    for (const texture of [this.tintTexture, this.markTexture, this.names]) texture.dispose();
  }

  private tint(cell: Cell, colour: string, opacity: number): void {
    this.tints.set([...channelsOf(colour), opacity * 255], cell * 4);
  }

  private mark(cell: Cell | null, bits: number): void {
    if (cell !== null) this.marks[cell] = (this.marks[cell] ?? 0) | bits;
  }
}

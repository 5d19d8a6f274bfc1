// A canvas with a lit three.js world in it. It asks for a frame only when something has changed.
import {
  AmbientLight,
  DirectionalLight,
  type Material,
  Mesh,
  type Object3D,
  type OrthographicCamera,
  type PerspectiveCamera,
  Raycaster,
  Scene,
  Texture,
  Vector2,
  type Vector3,
  WebGLRenderer,
} from "three";
import { prefersReducedMotion } from "../../state/browser/motion";

/** CSS pixels from the top left corner of the canvas. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export type Cancel = () => void;
type Camera = PerspectiveCamera | OrthographicCamera;

export interface StageEvents {
  /** Before the first frame, and whenever the box changes size. The owner fits its camera here. */
  resized(width: number, height: number): void;
  /** Before each frame, once the animations have stepped. */
  beforeDraw?(): void;
  lost(): void;
}

const MAX_PIXEL_RATIO = 2;
/** A photograph's longer side, whatever the screen. Every WebGL 2 can draw this many pixels. */
const PHOTOGRAPH_PIXELS = 2048;
export const easeInOut = (t: number): number => t * t * (3 - 2 * t);

export class Stage {
  readonly world = new Scene();
  width = 0;
  height = 0;
  private readonly animations = new Set<(now: number) => boolean>();
  private readonly observer = new ResizeObserver(() => this.fit());
  private readonly raycaster = new Raycaster();
  private frame: number | null = null;
  private closed = false;

  /** Puts a canvas first in `host`, a positioned box. Without WebGL it reports `lost` and gives null. */
  static open(host: HTMLElement, camera: Camera, events: StageEvents): Stage | null {
    const canvas = document.createElement("canvas");
    // Asked for here because three.js logs an error when it is refused.
    const context = canvas.getContext("webgl2", { alpha: true, antialias: true });
    if (context && !context.isContextLost()) {
      return new Stage(host, camera, events, canvas, new WebGLRenderer({ canvas, context, alpha: true }));
    }
    events.lost();
    return null;
  }

  private constructor(
    private readonly host: HTMLElement,
    readonly camera: Camera,
    private readonly events: StageEvents,
    readonly canvas: HTMLCanvasElement,
    private readonly renderer: WebGLRenderer,
  ) {
    renderer.setClearColor(0, 0);
    this.world.add(new AmbientLight(0xffffff, 1.15), camera);
    // The lamps ride on the camera, so that no side of a board is ever in the dark.
    camera.add(...lamp(0xfff4e0, 2.1, -0.55, 0.75, 0.9), ...lamp(0xcfe0ff, 0.7, 1, -0.2, 0.25));
    Object.assign(canvas.style, { position: "absolute", inset: "0", width: "100%", height: "100%" });
    canvas.setAttribute("aria-hidden", "true");
    canvas.addEventListener("webglcontextlost", this.contextLost);
    host.prepend(canvas);
    this.observer.observe(host);
  }

  /** Asks for one frame. */
  invalidate(): void {
    if (!this.closed) this.frame ??= requestAnimationFrame(this.tick);
  }

  /** Calls `step` on every frame, with the milliseconds since the one before, for as long as it gives true. */
  animate(step: (elapsedMs: number) => boolean): Cancel {
    let before = performance.now();
    const animation = (now: number): boolean => {
      const elapsed = now - before;
      before = now;
      return step(elapsed);
    };
    this.animations.add(animation);
    this.invalidate();
    return () => void this.animations.delete(animation);
  }

  /** Eases `step` from 0 to 1. Under reduced motion it jumps to 1, and is `done`, before returning. */
  tween(durationMs: number, step: (progress: number) => void, done?: () => void): Cancel {
    let spent = 0;
    const advance = (elapsedMs: number): boolean => {
      spent += elapsedMs;
      const finished = spent >= durationMs;
      step(finished ? 1 : easeInOut(spent / durationMs));
      if (finished) done?.();
      return !finished;
    };
    if (durationMs > 0 && !prefersReducedMotion()) return this.animate(advance);
    advance(durationMs);
    this.invalidate();
    return () => {};
  }

  /** The ray through a point of the canvas. The next call reuses it. */
  rayAt({ x, y }: Point): Raycaster {
    this.world.updateMatrixWorld();
    const onScreen = new Vector2((2 * x) / this.width - 1, 1 - (2 * y) / this.height);
    this.raycaster.setFromCamera(onScreen, this.camera);
    return this.raycaster;
  }

  /** Where a point of the world appears on the canvas. */
  project(position: Vector3): Point {
    this.camera.updateMatrixWorld();
    const { x, y } = position.clone().project(this.camera);
    return { x: ((x + 1) / 2) * this.width, y: ((1 - y) / 2) * this.height };
  }

  /** Gives the stage a size of its own. From then on it draws only when it is asked for an `exposure`. */
  takeOffScreen(width: number, height: number): void {
    this.halt();
    this.resize(width, height, 1);
  }

  /** The canvas, freshly drawn, which must be copied before the task ends. Null once WebGL is lost. */
  exposure(): HTMLCanvasElement | null {
    this.draw();
    return this.renderer.getContext().isContextLost() ? null : this.canvas;
  }

  /** A large copy of what is on the screen. More can be drawn on it, in the CSS pixels of the stage. */
  photograph(): CanvasRenderingContext2D | null {
    const { width, height, renderer } = this;
    const copy = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
    if (!copy || width === 0) return null;
    const [usualRatio, ratio] = [renderer.getPixelRatio(), PHOTOGRAPH_PIXELS / Math.max(width, height)];
    renderer.setDrawingBufferSize(width, height, ratio);
    const drawn = this.exposure();
    if (drawn) {
      Object.assign(copy.canvas, { width: drawn.width, height: drawn.height });
      copy.drawImage(drawn, 0, 0);
      copy.scale(ratio, ratio);
    }
    renderer.setDrawingBufferSize(width, height, usualRatio);
    this.draw();
    return drawn && copy;
  }

  /** Frees everything that is still in the world, and the context: browsers allow a page only a few. */
  dispose(): void {
    this.halt();
    this.canvas.removeEventListener("webglcontextlost", this.contextLost);
    this.world.traverse(release);
    this.renderer.dispose();
    if (!this.renderer.getContext().isContextLost()) this.renderer.forceContextLoss();
    this.canvas.remove();
  }

  private halt(): void {
    this.closed = true;
    this.observer.disconnect();
    this.animations.clear();
    if (this.frame !== null) cancelAnimationFrame(this.frame);
  }

  private readonly contextLost = (): void => {
    this.halt();
    this.events.lost();
  };

  private resize(width: number, height: number, pixelRatio: number): void {
    this.width = width;
    this.height = height;
    this.renderer.setDrawingBufferSize(width, height, pixelRatio);
    this.events.resized(width, height);
  }

  private fit(): void {
    const { clientWidth, clientHeight } = this.host;
    if (clientWidth === 0 || clientHeight === 0) return;
    this.resize(clientWidth, clientHeight, Math.min(devicePixelRatio, MAX_PIXEL_RATIO));
    // Resizing clears the canvas, which would flicker if it had to wait for the next frame.
    if (this.frame !== null) cancelAnimationFrame(this.frame);
    this.frame = 0;
    this.tick();
  }

  /** `frame` stays set until the end, so that changes made for this frame do not ask for another. */
  private readonly tick = (): void => {
    const now = performance.now();
    for (const animation of [...this.animations]) {
      if (this.animations.has(animation) && !animation(now)) this.animations.delete(animation);
    }
    if (this.width > 0) this.draw();
    this.frame = null;
    if (this.animations.size > 0) this.invalidate();
  };

  private draw(): void {
    this.events.beforeDraw?.();
    this.renderer.render(this.world, this.camera);
  }
}

/** A distant light that shines from (x, y, z) of its parent, and the target that it needs beside it. */
function lamp(colour: number, intensity: number, x: number, y: number, z: number): Object3D[] {
  const light = new DirectionalLight(colour, intensity);
  light.position.set(x, y, z);
  return [light, light.target];
}

export function release(object: Object3D): void {
  if (!(object instanceof Mesh)) return;
  object.geometry.dispose();
  const materials: Material[] = [object.material].flat();
  for (const material of materials) {
    for (const value of Object.values(material)) if (value instanceof Texture) value.dispose();
    material.dispose();
  }
}

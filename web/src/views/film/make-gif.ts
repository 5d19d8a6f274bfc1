// A game as an animated GIF. Each frame is made in a task of its own, so the page goes on answering.
import type { Study } from "orrery-chess/study";
import type { Colour } from "orrery-chess/types";
import { t } from "../../core/messages";
import { resultOf } from "../../state/analysis/players";
import { scriptOf, type Take } from "../../state/share/film-script";
import { descriptorOf } from "../../variants";
import type { ViewName } from "../../variants/descriptor";
import { Allowance } from "./allowance";
import { CAPTION_HEIGHT, paintCaption } from "./caption";
import { diagramSet } from "./diagram-set";
import { BACKDROP, type FilmSet, type Shot } from "./film-set";
import { GifWriter } from "./gif-writer";
import { globeSet } from "./globe-set";
import { towerSet } from "./tower-set";

const SOLID_SETS: Partial<Record<ViewName, (script: readonly Take[]) => FilmSet | null>> = {
  globe: globeSet,
  tower: towerSet,
};
/** A movement that has few frames is made quicker, or it would be a slide show. */
const SLOWEST_FRAME_MS = 80;
/** How long a shot's last frame stays: within a move, after it, if nothing has travelled, and at the end. */
const PAUSE_MS = { midway: 150, travelled: 550, still: 1000, last: 3000 };
/** The palette is chosen from this many positions, and the first check. */
const SAMPLES = 4;

interface Job {
  readonly study: Study;
  readonly orientation: Colour;
  readonly signal: AbortSignal;
  /** From 0 to 1. */
  onProgress(share: number): void;
}

interface Cue {
  readonly shot: Shot;
  readonly take: number;
  readonly endsTake: boolean;
}

/** A timer would do, but a tab that is out of sight gets one only every second. */
async function nextTask(signal: AbortSignal): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  await new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  });
  port1.close();
  signal.throwIfAborted();
}

async function film(set: FilmSet, script: readonly Take[], job: Job): Promise<Blob> {
  const { study, signal } = job;
  const [width, height] = [set.width, set.height + CAPTION_HEIGHT];
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error(t("This browser cannot make a GIF."));

  const cues: Cue[] = [];
  for (const take of script.keys()) {
    await nextTask(signal);
    cues.push(...set.shotsOf(take).map((shot, at, all) => ({ shot, take, endsTake: at === all.length - 1 })));
  }

  const frameOf = async (cue: Cue, progress: number): Promise<ImageData> => {
    await nextTask(signal);
    context.fillStyle = BACKDROP;
    context.fillRect(0, 0, width, height);
    await cue.shot.paint(context, progress);
    const result = cue === cues.at(-1) && progress === 1 && resultOf(study);
    const move = !set.namesMoves && script[cue.take]?.words;
    paintCaption(context, study, [move, result].filter(Boolean).join("   "));
    return context.getImageData(0, 0, width, height);
  };

  const ends = cues.filter(({ endsTake }) => endsTake);
  const firstCheck = script.findIndex(({ scene }) => scene.check !== null);
  const stride = Math.ceil(ends.length / SAMPLES);
  const sampled = ends.filter(({ take }) => (ends.length - 1 - take) % stride === 0 || take === firstCheck);
  const samples = new Uint8ClampedArray(sampled.length * width * height * 4);
  for (const [at, cue] of sampled.entries())
    samples.set((await frameOf(cue, 1)).data, at * width * height * 4);
  await nextTask(signal);
  const writer = new GifWriter(samples);

  const allowance = new Allowance(
    cues.map(({ shot }) => shot),
    script.length - 1,
  );
  for (const [at, cue] of cues.entries()) {
    const { shot, endsTake } = cue;
    const frames = allowance.grant(shot);
    const frameMs = Math.min(shot.durationMs / frames, SLOWEST_FRAME_MS);
    const pause =
      cue === cues.at(-1) ? "last" : !endsTake ? "midway" : shot.durationMs > 0 ? "travelled" : "still";
    for (let frame = 1; frame <= frames; frame++) {
      const [isLast, sizeBefore] = [frame === frames, writer.size];
      const isTurning = shot.turns && !isLast;
      const image = await frameOf(cue, frame / frames);
      writer.add(image, isLast ? PAUSE_MS[pause] : frameMs, isTurning);
      allowance.spend(shot, isLast, writer.size - sizeBefore);
      job.onProgress((at + frame / frames) / cues.length);
    }
  }
  return writer.finish();
}

/** In 3D where the game and the browser have it, and otherwise in diagrams. It rejects once it is aborted. */
export async function makeGif(job: Job): Promise<Blob> {
  const { study, orientation, signal } = job;
  signal.throwIfAborted();
  const script = scriptOf(study, orientation);
  const { flatView, solidView = flatView } = descriptorOf(study.setup.variant);
  const set = SOLID_SETS[solidView]?.(script) ?? (await diagramSet(study, orientation));
  try {
    return await film(set, script, job);
  } finally {
    set.dispose();
  }
}

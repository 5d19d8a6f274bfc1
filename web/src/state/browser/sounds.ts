// Soft sounds, made on the spot so that there is nothing to download.
import { settings } from "../settings";

export type Sound = "move" | "capture" | "check" | "begin" | "end" | "refused";

/** Each note is its pitch in hertz, its start and its length in seconds, and its loudness. */
const NOTES: Readonly<Record<Sound, readonly (readonly [number, number, number, number])[]>> = {
  move: [
    [196, 0, 0.09, 0.22],
    [540, 0, 0.035, 0.08],
  ],
  capture: [
    [330, 0, 0.05, 0.16],
    [147, 0.045, 0.13, 0.26],
  ],
  check: [
    [196, 0, 0.09, 0.2],
    [740, 0.05, 0.3, 0.07],
  ],
  begin: [
    [587, 0, 0.3, 0.1],
    [784, 0.14, 0.5, 0.1],
  ],
  end: [
    [392, 0, 0.5, 0.09],
    [494, 0.13, 0.5, 0.08],
    [587, 0.26, 0.8, 0.08],
  ],
  refused: [[131, 0, 0.16, 0.13]],
};

let audio: AudioContext | undefined;

// Browsers let sound begin only from a gesture, and the computer's move is not one.
function wake(): void {
  if (!settings.peek().sound || typeof AudioContext === "undefined") return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => undefined);
}
addEventListener("pointerup", wake, true);
addEventListener("keyup", wake, true);

export function playSound(sound: Sound): void {
  if (!settings.peek().sound || audio?.state !== "running") return;
  for (const [pitch, delay, length, loudness] of NOTES[sound]) {
    const start = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, { frequency: pitch });
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(loudness, start + 0.004);
    envelope.gain.exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(envelope).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}

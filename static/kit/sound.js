// Quiet sounds, made on the spot.
import { isSkipping } from "./motion.js";
import { recall, remember } from "./storage.js";

/** @typedef {[start: number, seconds: number, from: number, to?: number, wave?: OscillatorType]} Note */

/**
 * @param {number} gap
 * @param {number[]} pitches
 * @returns {Note[]}
 */
const tune = (gap, ...pitches) => pitches.map((pitch, index) => [index * gap, gap * 2, pitch]);

/** @satisfies {Record<string, Note[]>} */
const SOUNDS = {
  tap: [[0, 0.05, 620, 440]],
  tick: [[0, 0.04, 1100]],
  place: [[0, 0.09, 240, 110]],
  flip: [[0, 0.08, 320, 760]],
  dice: [0, 0.09, 0.2, 0.29, 0.42].map(
    (at) => /** @type {Note} */ ([at, 0.04, 700 - at * 600, 200]),
  ),
  drive: [[0, 0.4, 70, 130, "sawtooth"]],
  skid: [[0, 0.35, 1300, 700, "sawtooth"]],
  crash: [
    [0, 0.35, 140, 35, "sawtooth"],
    [0.02, 0.25, 197, 50, "square"],
  ],
  shot: [[0, 0.16, 1000, 120, "square"]],
  horn: [
    [0, 0.25, 370, 370, "square"],
    [0, 0.25, 466, 466, "square"],
  ],
  reveal: tune(0.16, 220, 208, 311),
  good: tune(0.08, 659, 880),
  bad: tune(0.12, 262, 196),
  go: [[0, 0.3, 1047]],
  turn: tune(0.11, 587, 784),
  chat: [[0, 0.08, 880, 1175, "sine"]],
  win: tune(0.13, 523, 659, 784, 1047, 784, 1047),
};

/** @type {AudioContext | undefined} */
let audio;

export const isMuted = () => recall("muted", false);

/** @param {boolean} muted */
export const setMuted = (muted) => remember("muted", muted);

/**
 * @param {keyof typeof SOUNDS} name
 * @param {{always?: boolean}} [when] `always`: even in a hidden tab or while catching up
 */
export function play(name, { always = false } = {}) {
  if (audio?.state !== "running" || isMuted() || (isSkipping() && !always)) return;
  const notes = /** @type {Note[]} */ (SOUNDS[name]);
  for (const [start, seconds, from, to = from, type = "triangle"] of notes) {
    const at = audio.currentTime + start;
    const tone = new OscillatorNode(audio, { type });
    const volume = new GainNode(audio, { gain: 0 });
    tone.frequency.setValueAtTime(from, at).exponentialRampToValueAtTime(to, at + seconds);
    volume.gain
      .setValueAtTime(0, at)
      .linearRampToValueAtTime(type === "triangle" || type === "sine" ? 0.12 : 0.03, at + 0.008)
      .exponentialRampToValueAtTime(0.001, at + seconds);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop(at + seconds);
  }
}

/** Finding the device holds up a page for 50 ms or more. This spends them now, and plays nothing. */
export function prepareSound() {
  if (audio || isMuted()) return;
  audio = new AudioContext();
  // Some browsers would start it with no gesture.
  audio.suspend().catch(() => {});
}

// Browsers allow sound only after a gesture. The tap's own answer goes first.
addEventListener("click", () =>
  setTimeout(() => {
    if (isMuted()) return;
    audio ??= new AudioContext();
    audio.resume().catch(() => {});
  }, 100),
);

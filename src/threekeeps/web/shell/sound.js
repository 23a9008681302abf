/** A few quiet sounds, made in the browser. */

import { fill } from "./dom.js";
import { icon, iconButton } from "./icons.js";
import { remember, setting } from "./settings.js";

/** @typedef {[start: number, length: number, hertz: number, wave: OscillatorType | "noise", loudness: number]} Note */

/**
 * @param {number[]} pitches
 * @param {number} gap
 * @returns {Note[]}
 */
const tune = (pitches, gap) => pitches.map((hertz, n) => [n * gap, 0.7, hertz, "triangle", 0.4]);

/** @type {Record<import("./contract.js").Sound, Note[]>} */
const SOUNDS = {
  tap: [[0, 0.05, 660, "sine", 0.35]],
  step: [[0, 0.05, 420, "noise", 0.7]],
  card: [[0, 0.12, 2600, "noise", 0.5]],
  place: [
    [0, 0.12, 170, "sine", 1],
    [0, 0.04, 1100, "noise", 0.7],
  ],
  coin: [
    [0, 0.16, 1760, "sine", 0.25],
    [0.07, 0.3, 2349, "sine", 0.25],
  ],
  dice: [0, 0.07, 0.16, 0.28].map((start, n) => [start, 0.04, 1900 - 250 * n, "noise", 1]),
  hit: [
    [0, 0.14, 110, "triangle", 0.9],
    [0, 0.09, 3200, "noise", 0.7],
  ],
  break: [
    [0, 0.6, 62, "sine", 1],
    [0, 0.5, 300, "noise", 1.6],
    [0.14, 0.3, 900, "noise", 0.7],
  ],
  win: tune([392, 494, 587, 784], 0.12),
  lose: tune([330, 262, 196], 0.22),
};

/** @type {AudioContext | undefined} */
let audio;

/**
 * @param {AudioContext} audio
 * @param {Note} note
 */
function strike(audio, [start, length, hertz, wave, loudness]) {
  const at = audio.currentTime + start;
  const volume = new GainNode(audio, { gain: 0 });
  volume.gain.setValueAtTime(0, at);
  volume.gain.linearRampToValueAtTime(0.16 * loudness, at + 0.005);
  volume.gain.exponentialRampToValueAtTime(0.0005, at + length);
  const source =
    wave === "noise" ? hiss(audio, length) : new OscillatorNode(audio, { type: wave, frequency: hertz });
  const filter = new BiquadFilterNode(audio, { type: "bandpass", frequency: hertz });
  source.connect(filter).connect(volume).connect(audio.destination);
  source.start(at);
  source.stop(at + length);
}

/**
 * @param {AudioContext} audio
 * @param {number} length
 */
function hiss(audio, length) {
  const samples = Float32Array.from({ length: audio.sampleRate * length }, () => Math.random() * 2 - 1);
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: audio.sampleRate });
  buffer.copyToChannel(samples, 0);
  return new AudioBufferSourceNode(audio, { buffer });
}

/** @param {import("./contract.js").Sound} name */
export function sound(name) {
  // Browsers refuse sound until the player has touched the page.
  if (setting("muted", false) || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  resume();
  for (const note of SOUNDS[name]) strike(audio, note);
}

/** Safari stops the sound for a call or a locked screen, and may only let it start again during a press. */
function resume() {
  if (audio && audio.state !== "running") audio.resume().catch(() => {});
}

for (const type of ["pointerup", "keydown"]) addEventListener(type, resume);

export function muteButton() {
  const draw = () => {
    button.setAttribute("aria-pressed", String(setting("muted", false)));
    fill(button, icon(setting("muted", false) ? "muted" : "sound"));
  };
  const button = iconButton("sound", "Mute", () => {
    remember("muted", !setting("muted", false));
    sound("tap");
    draw();
  });
  draw();
  return button;
}

// Sounds are synthesised and words are spoken by the browser, so nothing is fetched.

import { language } from "./i18n.js";
import { settings } from "./settings.js";
import { forThisTab } from "./store.js";

/** Each tune's notes, in hertz. */
const TUNES = {
  move: [392],
  capture: [392, 587],
  star: [784, 1047],
  warn: [330, 294],
  win: [523, 659, 784, 1047],
  end: [440, 392, 330],
};

/** @type {AudioContext | undefined} */
let context;

/** A child's sound button lasts as long as its tab, and leaves the setting as it is. */
export const soundForNow = forThisTab("sound", /** @type {boolean | null} */ (null));

export function soundIsOn() {
  return soundForNow.get() ?? settings.get().sound;
}

/** Browsers refuse to make a sound before the first touch. */
function allowed() {
  return soundIsOn() && (navigator.userActivation?.hasBeenActive ?? true);
}

/** @param {keyof typeof TUNES} tune */
export function chime(tune) {
  if (!allowed()) return;
  context ??= new AudioContext();
  for (const [index, frequency] of TUNES[tune].entries()) {
    const start = context.currentTime + index * 0.11;
    const tone = new OscillatorNode(context, { type: "triangle", frequency });
    const volume = new GainNode(context, { gain: 0 });
    volume.gain.setValueAtTime(0.16, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 0.3);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + 0.3);
  }
}

export function hush() {
  globalThis.speechSynthesis?.cancel();
}

/**
 * Reads a text aloud, whatever the settings say.
 * @param {string} text
 */
export function speak(text) {
  if (!globalThis.speechSynthesis) return;
  hush();
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.lang = language() === "en" ? "en" : "ja";
  utterance.rate = 0.95;
  const voices = speechSynthesis.getVoices().filter((voice) => voice.lang.startsWith(utterance.lang));
  const local = voices.find((voice) => voice.localService);
  // A voice that isn't local would send the text to another host.
  if (voices.length > 0 && !local) return;
  if (local) utterance.voice = local;
  speechSynthesis.speak(utterance);
}

/**
 * Reads a text aloud if the settings ask for it.
 * @param {string} text
 */
export function narrate(text) {
  if (allowed() && settings.get().speech) speak(text);
}

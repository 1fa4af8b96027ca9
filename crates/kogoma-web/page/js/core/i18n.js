import { settings } from "./settings.js";

/** @import { Names } from "#api" */

/** @typedef {keyof Names} Language */
/**
 * Hiragana and English, with ordinary Japanese between them unless only children read it.
 * @typedef {readonly [string, string] | readonly [string, string, string]} Phrase
 */

/** @type {Language} */
let current = "en";
let audienceIsChild = false;

/** @returns {Language} */
function chosenLanguage() {
  const { language } = settings.get();
  if (language === "kana" || language === "ja" || language === "en") return language;
  const preferred = navigator.languages.find((tag) => /^(ja|en)\b/i.test(tag));
  return preferred?.toLowerCase().startsWith("ja") ? "ja" : "en";
}

/**
 * Fixes the language for a screen. A child's Japanese is always hiragana.
 * @param {boolean} child
 */
export function speakTo(child) {
  const chosen = chosenLanguage();
  audienceIsChild = child;
  current = child && chosen === "ja" ? "kana" : chosen;
  document.documentElement.lang = current === "en" ? "en" : "ja";
}

/** Whether the open screen is on the children's side. */
export function forChild() {
  return audienceIsChild;
}

export function language() {
  return current;
}

/**
 * A phrase in the screen's language. `{n}` is a value, and `{n|ply|plies}` the word that suits it.
 * @param {Phrase} phrase
 * @param {Record<string, string | number>} [values]
 */
export function t(phrase, values = {}) {
  const text = phrase[{ kana: 0, ja: phrase.length - 2, en: phrase.length - 1 }[current]];
  return text.replace(/\{(\w+)(?:\|(.*?)\|(.*?))?\}/g, (_, key, one, many) => {
    if (one === undefined) return String(values[key]);
    return values[key] === 1 ? one : many;
  });
}

/**
 * The phrase for a word that the back end chose. A word newer than the page is shown as it is.
 * @param {Record<string, Phrase>} phrases
 * @param {string} key
 */
export function term(phrases, key) {
  return Object.hasOwn(phrases, key) ? t(phrases[key]) : key;
}

/** @param {{names: Names}} thing */
export function nameOf(thing) {
  return thing.names[current];
}

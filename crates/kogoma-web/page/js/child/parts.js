// What the children's screens are made of.

import { motionIsWelcome } from "../board/motion.js";
import { chime, hush, narrate, speak } from "../core/audio.js";
import { art, fill, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { icon } from "../core/icons.js";
import { href } from "../core/routes.js";
import { settings } from "../core/settings.js";
import { CHILD } from "../text/child.js";

/**
 * @param {import("../core/icons.js").IconName} picture
 * @param {Phrase} label
 * @param {() => unknown} onclick
 * @param {import("../core/dom.js").Attributes} [attributes]
 */
export function bigButton(picture, label, onclick, attributes = {}) {
  const all = { class: "big", "data-key": picture, onclick, ...attributes };
  return h("button", all, icon(picture), h("span", {}, t(label)));
}

/** @param {string} [address] */
export function homeLink(address = href("")) {
  return h("a", { class: "big plain", href: address, "aria-label": t(CHILD.home) }, icon("home"));
}

/** @param {HTMLElement} button */
function showSound(button) {
  const { sound } = settings.get();
  button.setAttribute("aria-pressed", String(sound));
  button.firstElementChild?.replaceWith(icon(sound ? "sound" : "mute"));
  return button;
}

export function soundButton() {
  const toggle = () => {
    settings.update((all) => Object.assign(all, { sound: !all.sound }));
    for (const button of document.querySelectorAll("button")) if (button.dataset.key === "sound") showSound(button);
    hush();
    chime("star");
  };
  return showSound(bigButton("sound", CHILD.sound, toggle));
}

/**
 * The top of a screen of choices.
 * @param {Phrase} title
 */
export function titleBar(title) {
  narrate(t(title));
  return h("div", { class: "title-bar" }, homeLink(), h("h1", {}, t(title)), soundButton());
}

/** A speech bubble, which reads itself aloud when touched. */
export class Bubble {
  #text = h("span", { "aria-live": "polite" });
  element = h(
    "button",
    { class: "bubble", title: t(CHILD.readAloud), onclick: () => speak(this.#text.textContent ?? "") },
    this.#text,
  );

  /**
   * @param {string} text
   * @param {{mood?: "calm" | "ready" | "worried" | "glad", aloud?: boolean}} [manner]
   */
  say(text, { mood = "calm", aloud = true } = {}) {
    this.element.dataset.mood = mood;
    fill(this.#text, text);
    if (aloud) narrate(text);
  }
}

/**
 * Lets stars rise over the board.
 * @param {HTMLElement} stage
 */
export function celebrate(stage) {
  chime("win");
  if (!motionIsWelcome()) return;
  const stars = Array.from({ length: 14 }, (_, index) =>
    h("span", { "--x": `${8 + ((index * 37) % 84)}%`, "--wait": `${index * 70}ms` }, art("star")),
  );
  const shower = h("div", { class: "shower" }, stars);
  stage.append(shower);
  setTimeout(() => shower.remove(), 3000);
}

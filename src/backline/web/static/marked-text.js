// Type a line, tap its words, and say what they mean. The result goes into a hidden input as JSON.

import { element, need } from "./dom.js";

/** @typedef {{from: number, to: number}} Span the first and last word */
/** @typedef {Span & {mark: string, label: string}} Phrase */

class MarkedText extends HTMLElement {
  /** @type {string[]} */
  #words = [];
  /** @type {Phrase[]} */
  #phrases = [];
  /** @type {Span | null} */
  #selected = null;

  constructor() {
    super();
    this.addEventListener("input", () => this.#retype());
    this.addEventListener("click", ({ target }) => {
      const button = target instanceof Element ? target.closest("button") : null;
      if (button?.dataset.word) this.#tap(Number(button.dataset.word));
      else if (button?.dataset.mark)
        this.#mark(button.dataset.mark, need(button, "b", HTMLElement).textContent);
    });
  }

  connectedCallback() {
    this.#draw();
  }

  /** Phrases survive an edit wherever their words still stand together. */
  #retype() {
    const before = this.#words;
    this.#words = need(this, "textarea", HTMLTextAreaElement).value.match(/\S+/g) ?? [];
    let free = 0;
    this.#phrases = this.#phrases.flatMap((phrase) => {
      const words = before.slice(phrase.from, phrase.to + 1);
      const from = this.#words.findIndex(
        (_, at) => at >= free && words.every((word, n) => this.#words[at + n] === word),
      );
      if (from < 0) return [];
      free = from + words.length;
      return [{ ...phrase, from, to: free - 1 }];
    });
    this.#selected = null;
    this.#draw();
  }

  /** @param {number} word */
  #tap(word) {
    const tapped = { from: word, to: word };
    const selected = this.#selected;
    const others = this.#phrases.filter((phrase) => !overlap(phrase, tapped));
    if (others.length < this.#phrases.length) this.#phrases = others;
    else if (selected && overlap(selected, tapped)) this.#selected = null;
    else {
      const stretched = selected
        ? { from: Math.min(selected.from, word), to: Math.max(selected.to, word) }
        : tapped;
      this.#selected = this.#phrases.some((phrase) => overlap(phrase, stretched)) ? tapped : stretched;
    }
    this.#draw();
    this.querySelector(`[data-word="${word}"]`)?.closest("button")?.focus();
  }

  /**
   * @param {string} mark
   * @param {string} label
   */
  #mark(mark, label) {
    if (!this.#selected) return;
    this.#phrases = [...this.#phrases, { ...this.#selected, mark, label }].sort((a, b) => a.from - b.from);
    this.#selected = null;
    this.#draw();
  }

  #draw() {
    const full = this.#phrases.length >= Number(this.dataset.most);
    const buttons = [];
    const pieces = [];
    for (let at = 0; at < this.#words.length; at++) {
      const phrase = this.#phrases.find((each) => each.from === at);
      const text = this.#words.slice(at, (phrase?.to ?? at) + 1).join(" ");
      buttons.push(this.#button(at, text, phrase));
      pieces.push(...(at ? [{ text: " " }] : []), { text, mark: phrase?.mark });
      at = phrase?.to ?? at;
    }
    need(this, "[data-words]", HTMLElement).replaceChildren(...buttons);
    need(this, "input", HTMLInputElement).value = JSON.stringify(pieces);
    need(this, "[data-hint]", HTMLElement).textContent = this.#hint(full);
    for (const button of this.querySelectorAll("[data-mark]"))
      button.toggleAttribute("disabled", full || !this.#selected);
  }

  /**
   * @param {number} at
   * @param {string} text
   * @param {Phrase | undefined} phrase
   */
  #button(at, text, phrase) {
    const button = element("button", phrase ? `word marked mark-${phrase.mark}` : "word", text);
    button.type = "button";
    button.dataset.word = String(at);
    button.setAttribute(
      "aria-pressed",
      String(this.#selected !== null && overlap(this.#selected, { from: at, to: at })),
    );
    if (phrase) button.append(element("small", "", phrase.label));
    return button;
  }

  /** @param {boolean} full */
  #hint(full) {
    if (!this.#words.length) return "Type a line. Its words appear here, ready to tap.";
    if (full) return "That's as many phrases as a line can hold. Tap one to clear it.";
    if (this.#selected) return "Tap another word to stretch the phrase, or choose what it means.";
    return "Tap the first word of a phrase. Tap a finished phrase to clear it.";
  }
}

/**
 * @param {Span} one
 * @param {Span} other
 */
function overlap(one, other) {
  return one.from <= other.to && other.from <= one.to;
}

customElements.define("marked-text", MarkedText);

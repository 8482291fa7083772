// Type a line, tap its words, and say what they mean. The result goes into a hidden input as JSON.
// With data-proposer, the server proposes phrases for new words; what was settled by hand stays.

import { element, need } from "./dom.js";
import { overlap, phrasesAfterEdit, phrasesOf, piecesOf, withProposals, wordsOf } from "./phrases.js";

/** @import { Phrase, Span } from "./phrases.js" */

const TYPING_PAUSE_MS = 250;

export class MarkedText extends HTMLElement {
  /** @type {string[]} */
  #words = [];
  /** @type {Phrase[]} */
  #phrases = [];
  /** @type {Span | null} */
  #selected = null;
  /** The line as it was last given or marked by hand. @type {{words: string[], phrases: Phrase[]}} */
  #settled = { words: [], phrases: [] };
  #timer = 0;
  #proposing = Promise.resolve();

  constructor() {
    super();
    this.addEventListener("input", () => this.#retype());
    this.addEventListener("click", ({ target }) => {
      const { word, mark, second } = (target instanceof Element && target.closest("button")?.dataset) || {};
      if (word) this.#tap(Number(word));
      else if (mark) this.#mark(mark);
      else if (second) this.#secondGuess(Number(second));
    });
  }

  connectedCallback() {
    this.#words = wordsOf(this.#text);
    this.#phrases = phrasesOf(JSON.parse(this.dataset.pieces ?? "[]"));
    this.#settled = { words: this.#words, phrases: this.#phrases };
    need(this, "input", HTMLInputElement).value = this.dataset.pieces ?? "";
    this.#draw();
  }

  /** Resolves once what has been typed has had its phrases proposed. */
  proposed() {
    if (this.#timer) this.#proposing = this.#propose();
    clearTimeout(this.#timer);
    this.#timer = 0;
    return this.#proposing;
  }

  get #text() {
    return need(this, "textarea", HTMLTextAreaElement).value;
  }

  #retype() {
    const words = wordsOf(this.#text);
    this.#phrases = phrasesAfterEdit(this.#phrases, this.#words, words);
    this.#words = words;
    if (!words.length) this.#settled = { words, phrases: [] };
    this.#selected = null;
    this.#save();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.proposed(), TYPING_PAUSE_MS);
  }

  async #propose() {
    const { proposer, cues = "" } = this.dataset;
    const text = this.#words.join(" ");
    const settled = this.#settled;
    if (!proposer || !text) return;
    try {
      const reply = await fetch(proposer, { method: "POST", body: new URLSearchParams({ text, cues }) });
      const { pieces, note } = await reply.json();
      if (settled !== this.#settled || this.#selected || text !== this.#words.join(" ")) return;
      this.#phrases = withProposals(settled, this.#words, phrasesOf(pieces), Number(this.dataset.most));
      need(this, "[data-note]", HTMLElement).textContent = note;
      this.#save();
    } catch {
      // The words can still be tapped by hand.
    }
  }

  /** @param {number} word */
  #tap(word) {
    const tapped = { from: word, to: word };
    const selected = this.#selected;
    const phrase = this.#phrases.find((each) => overlap(each, tapped));
    if (phrase && phrase === selected) this.#change(this.#phrases.filter((each) => each !== phrase));
    else if (phrase) this.#selected = phrase;
    else if (selected && overlap(selected, tapped)) this.#selected = null;
    else {
      const stretched = {
        from: Math.min(selected?.from ?? word, word),
        to: Math.max(selected?.to ?? word, word),
      };
      this.#selected = this.#phrases.some((each) => overlap(each, stretched)) ? tapped : stretched;
    }
    this.#draw();
    this.querySelector(`[data-word="${word}"]`)?.closest("button")?.focus();
  }

  /** @param {string} mark */
  #mark(mark) {
    if (!this.#selected) return;
    const { from, to } = this.#selected;
    this.#change([...this.#phrases.filter((each) => each !== this.#selected), { from, to, mark }]);
    this.querySelector(`[data-word="${from}"]`)?.closest("button")?.focus();
  }

  /** @param {number} from */
  #secondGuess(from) {
    /** @param {Phrase} each */
    const swapped = (each) => ({ ...each, mark: each.second ?? each.mark, second: each.mark });
    this.#change(this.#phrases.map((each) => (each.from === from ? swapped(each) : each)));
  }

  /** @param {Phrase[]} phrases */
  #change(phrases) {
    this.#phrases = phrases.sort((one, other) => one.from - other.from);
    this.#selected = null;
    this.#settled = { words: this.#words, phrases: this.#phrases };
    this.#save();
    this.dispatchEvent(new Event("change", { bubbles: true }));
  }

  #save() {
    need(this, "input", HTMLInputElement).value = JSON.stringify(piecesOf(this.#words, this.#phrases));
    this.#draw();
  }

  #draw() {
    const full = this.#phrases.filter((each) => each !== this.#selected).length >= Number(this.dataset.most);
    const buttons = [];
    for (let at = 0; at < this.#words.length; at++) {
      const phrase = this.#phrases.find((each) => each.from === at);
      buttons.push(this.#wordButton(at, phrase));
      if (phrase?.unsure && phrase.second) {
        buttons.push(button("word unsure", `or ${this.#label(phrase.second)}?`, { second: String(at) }));
      }
      at = phrase?.to ?? at;
    }
    need(this, "[data-words]", HTMLElement).replaceChildren(...buttons);
    need(this, "[data-hint]", HTMLElement).textContent = this.#hint(full);
    for (const each of this.querySelectorAll("[data-mark]"))
      each.toggleAttribute("disabled", full || !this.#selected);
  }

  /**
   * @param {number} at
   * @param {Phrase | undefined} phrase
   */
  #wordButton(at, phrase) {
    const text = this.#words.slice(at, (phrase?.to ?? at) + 1).join(" ");
    const made = button(phrase ? `word marked mark-${phrase.mark}` : "word", text, { word: String(at) });
    made.setAttribute(
      "aria-pressed",
      String(this.#selected !== null && overlap(this.#selected, { from: at, to: at })),
    );
    if (phrase) made.append(element("small", "", this.#label(phrase.mark)));
    return made;
  }

  /** @param {string} mark */
  #label(mark) {
    return this.querySelector(`[data-mark="${CSS.escape(mark)}"] b`)?.textContent ?? mark;
  }

  /** @param {boolean} full */
  #hint(full) {
    if (!this.#words.length) return "Type a line. Its words appear here, ready to tap.";
    if (full) return "That's as many phrases as a line can hold. Tap one to change or clear it.";
    if (this.#phrases.some((each) => each === this.#selected))
      return "Choose what it means, or tap it again to clear it.";
    if (this.#selected) return "Tap another word to stretch the phrase, or choose what it means.";
    if (!this.#phrases.length)
      return "Nothing is marked yet, so these words will do nothing. Tap one to start a phrase.";
    return "Tap a word to start a phrase, or a phrase to change or clear it.";
  }
}

/**
 * @param {string} className
 * @param {string} text
 * @param {Record<string, string>} data
 */
function button(className, text, data) {
  const made = element("button", className, text);
  made.type = "button";
  Object.assign(made.dataset, data);
  return made;
}

customElements.define("marked-text", MarkedText);

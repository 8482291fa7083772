// Follows the table's take of the line in the spotlight: lights it, and plays it if this page sounds.

import { post } from "/static/commands.js";
import { channel, close, sounding } from "/static/speaker.js";
import { Band } from "./band.js";
import { Highlight } from "./highlight.js";
import { Recording } from "./recording.js";

/** @typedef {{sounds: import("./band.js").Sound[], recording: import("./recording.js").Stretch | null}} Music */

const TICK_MS = 25;
const MOST_LAG = 0.3;

class Take {
  /** @type {{out: GainNode, band: Band, recording: Recording | null} | undefined} */
  #players;
  /** @type {Music} */
  #music;
  #origin;
  #seconds;
  #highlight;
  #timer;

  /** @param {DOMStringMap} facts */
  constructor({ take, elapsed, seconds, music }) {
    this.id = take;
    this.#music = JSON.parse(music ?? "");
    this.#origin = performance.now() - Number(elapsed) * 1000;
    this.#seconds = Number(seconds);
    this.#highlight = new Highlight(this.#origin, this.#seconds);
    this.#timer = setInterval(() => this.#tick(), TICK_MS);
  }

  get elapsed() {
    return (performance.now() - this.#origin) / 1000;
  }

  follow() {
    this.#highlight.attach();
    this.#tick();
  }

  stop() {
    clearInterval(this.#timer);
    this.#highlight.stop();
    this.#hush();
  }

  #tick() {
    const { elapsed } = this;
    if (elapsed >= this.#seconds) return this.stop();
    if (!sounding()) return this.#hush();
    this.#players ??= this.#strikeUp(elapsed);
    this.#players.band.play();
    this.#players.recording?.follow(elapsed);
  }

  /** @param {number} elapsed */
  #strikeUp(elapsed) {
    const { sounds, recording } = this.#music;
    const { out, heardAt } = channel();
    const band = new Band(out, sounds, heardAt - elapsed);
    return { out, band, recording: recording && new Recording(recording) };
  }

  #hush() {
    if (this.#players) close(this.#players.out);
    this.#players?.recording?.stop();
    this.#players = undefined;
  }
}

/** @type {Take | undefined} */
let current;

// Only a patch says how far in the take is now: the page as first loaded is already out of date.
document.addEventListener("patched", () => {
  const facts = document.getElementById("take")?.dataset;
  // A phone's clock stops while it sleeps.
  const behind = current && Number(facts?.elapsed) - current.elapsed > MOST_LAG;
  if (facts?.take !== current?.id || behind) {
    current?.stop();
    current = facts && new Take(facts);
  }
  current?.follow();
});

document.addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.closest("[data-again]"))
    post(`/t/${document.body.dataset.code}/again`, new URLSearchParams());
});

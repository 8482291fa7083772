// Lights the count-in and the words of the line, at the times written on them.
//
// These are script-made animations, which live outside the markup, so a patch leaves them running.

const WAITING = { opacity: 0.72, backgroundSize: "0% 0.07em, 0% 100%" };
const BEGUN = { ...WAITING, opacity: 1 };
const SUNG = { opacity: 1, backgroundSize: "100% 0.07em, 100% 100%" };
const TO_COME = { visibility: "visible", scale: 1, color: "var(--accent)", backgroundColor: "transparent" };
const COUNTED = { ...TO_COME, color: "var(--on-accent)", backgroundColor: "var(--accent)" };
const still = matchMedia("(prefers-reduced-motion: reduce)");

export class Highlight {
  /** @type {Map<Element, Animation>} */
  #lit = new Map();
  #origin;
  #seconds;

  /**
   * @param {number} origin when the take began, by `performance.now()`
   * @param {number} seconds
   */
  constructor(origin, seconds) {
    this.#origin = origin;
    this.#seconds = seconds;
  }

  /** Takes in whatever has come on to the page since last time. */
  attach() {
    for (const each of document.querySelectorAll("#karaoke [data-from]")) {
      if (!(each instanceof HTMLElement) || this.#lit.has(each)) continue;
      const [from, to] = [each.dataset.from, each.dataset.to].map((time) =>
        Math.min(1, Number(time) / this.#seconds),
      );
      const frames = each.classList.contains("sung") ? word(from, to) : count(from, to);
      const animation = each.animate(frames, this.#seconds * 1000);
      animation.startTime = this.#origin;
      this.#lit.set(each, animation);
    }
  }

  stop() {
    for (const animation of this.#lit.values()) animation.cancel();
  }
}

/** @type {(from: number, to: number) => Keyframe[]} */
const word = (from, to) => [
  WAITING,
  { ...WAITING, offset: from },
  { ...(still.matches ? SUNG : BEGUN), offset: from },
  { ...SUNG, offset: to },
  SUNG,
];

/** @type {(from: number, to: number) => Keyframe[]} */
const count = (from, to) => [
  TO_COME,
  { ...TO_COME, offset: from },
  { ...COUNTED, scale: still.matches ? 1 : 1.3, offset: from },
  { ...COUNTED, offset: to },
  { ...COUNTED, visibility: "hidden", offset: to },
  { ...COUNTED, visibility: "hidden" },
];

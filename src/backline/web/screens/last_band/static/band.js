// The synthesised band. backing.py has written its parts.

import { hertz, noise, tone } from "/static/synth.js";

/** @typedef {(out: AudioNode, at: number, length: number, pitch: number) => void} Voice */
/** @typedef {[voice: string, start: number, length: number, pitch: number]} Sound */

// Far enough for a background tab, whose timers fire once a second.
const AHEAD = 1.3;
// Notes stop a little short, so that two of one pitch are heard as two.
const DETACHED = 0.9;

/** The levels leave room for all of them at once. @type {Record<string, Voice>} */
const VOICES = {
  count(out, at, length, pitch) {
    noise(out, { at, length: 0.03, level: 0.2, filter: "bandpass", hz: 2500 });
    tone(out, { at, length, level: 0.25, wave: "triangle", hz: hertz(pitch), sustain: 0.5 });
  },
  kick(out, at) {
    tone(out, { at, length: 0.16, level: 0.3, wave: "sine", hz: 150, glideTo: 45 });
  },
  snare(out, at) {
    noise(out, { at, length: 0.14, level: 0.16, filter: "bandpass", hz: 2200 });
    tone(out, { at, length: 0.07, level: 0.06, wave: "triangle", hz: 210, glideTo: 160 });
  },
  hat(out, at) {
    noise(out, { at, length: 0.05, level: 0.04, filter: "highpass", hz: 7500 });
  },
  // A sawtooth's overtones carry the bass line on a phone, which can't sound its fundamental.
  bass(out, at, length, pitch) {
    const shape = { at, length: length * DETACHED, hz: hertz(pitch), sustain: 0.6 };
    tone(out, { ...shape, level: 0.13, wave: "sawtooth", cutoff: 600 });
  },
  keys(out, at, length, pitch) {
    const shape = { at, length: length * DETACHED, hz: hertz(pitch), sustain: 0.5 };
    tone(out, { ...shape, level: 0.035, wave: "sawtooth", cutoff: 1500 });
  },
  lead(out, at, length, pitch) {
    const shape = { at, length: Math.max(length * DETACHED, length - 0.06), hz: hertz(pitch), sustain: 0.75 };
    tone(out, { ...shape, level: 0.17, wave: "square", cutoff: 2400 });
  },
};

export class Band {
  #out;
  #zero;
  #waiting;

  /**
   * Joins in at the next note.
   * @param {AudioNode} out
   * @param {Sound[]} sounds in order
   * @param {number} zero when the take began, by the audio clock
   */
  constructor(out, sounds, zero) {
    this.#out = out;
    this.#zero = zero;
    this.#waiting = [...sounds];
  }

  /** Schedules a little at a time, so that a line that is cut short has cost little. */
  play(ahead = AHEAD) {
    const now = this.#out.context.currentTime - this.#zero;
    while (this.#waiting.length && this.#waiting[0][1] < now + ahead) {
      const [[voice, start, length, pitch]] = this.#waiting.splice(0, 1);
      if (start >= now) VOICES[voice](this.#out, this.#zero + start, length, pitch);
    }
  }
}

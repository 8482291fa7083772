// The sounds that a template can ask for by name.

import { noise, tone } from "./synth.js";

const MOST_DICE = 4;
// When a tumbling die touches the table, and how hard.
const BOUNCES = [
  [0.1, 1],
  [0.26, 0.7],
  [0.39, 0.8],
  [0.52, 0.45],
  [0.6, 0.3],
  [0.65, 0.2],
];

/** @type {Record<string, (out: AudioNode, at: number, count: number) => void>} */
export const EFFECTS = {
  dice(out, start, count) {
    for (let die = 0; die < Math.min(count, MOST_DICE); die++) {
      for (const [after, force] of BOUNCES) {
        const at = start + after + 0.07 * die + 0.02 * Math.random();
        const hz = 1700 + 1500 * Math.random();
        noise(out, { at, length: 0.03, level: 0.45 * force, filter: "bandpass", hz });
        tone(out, { at, length: 0.03, level: 0.14 * force, wave: "sine", hz: hz / 4 });
      }
    }
  },
  boom(out, at) {
    noise(out, { at, length: 0.12, level: 0.15, filter: "highpass", hz: 1500 });
    noise(out, { at, length: 1.7, level: 0.55, filter: "lowpass", hz: 2200, glideTo: 90 });
    tone(out, { at, length: 0.9, level: 0.3, wave: "sine", hz: 110, glideTo: 30 });
  },
  // A Geiger counter running away, and then the lights going out.
  fizzle(out, start) {
    for (let click = 0; click < 24; click++) {
      const at = start + 0.7 * Math.sqrt((click + Math.random()) / 24);
      noise(out, { at, length: 0.01, level: 0.25, filter: "highpass", hz: 2500 });
    }
    const fall = { at: start + 0.6, length: 0.7, hz: 900, glideTo: 60, sustain: 0.8 };
    tone(out, { ...fall, level: 0.22, wave: "sawtooth", cutoff: 3000 });
  },
};

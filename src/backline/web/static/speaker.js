// Whether this page sounds: the table's choice of page, the switch, the pause, and the browser's leave.

import { need } from "./dom.js";
import { recall, remember } from "./memory.js";

const MUTED = "muted";
// Sounding beside the table's own speaker is for one table in one tab, so that it is not on next week.
const INSISTS = `sounds-at-${document.body.dataset.code}`;
const FADE = 0.015;
const FADED_MS = 150;
// A context that is allowed to run still takes a moment to start.
const PATIENCE_MS = 400;

/** @type {AudioContext | undefined} */
let context;
/** @type {Set<GainNode>} */
const channels = new Set();
let muted = recall(MUTED) === "true";
let insists = recall(INSISTS, "sessionStorage") === "true";

export function sounding() {
  return wanted() && context?.state === "running";
}

/**
 * Somewhere to play, which falls silent when the page does. Ask only while `sounding()`.
 * A sound scheduled for `heardAt` would be coming out of the loudspeaker now.
 */
export function channel() {
  context ??= new AudioContext();
  const out = new GainNode(context);
  out.connect(context.destination);
  channels.add(out);
  return { out, heardAt: context.currentTime - (context.outputLatency || 0) };
}

/** @param {GainNode} out */
export function close(out) {
  if (!channels.delete(out)) return;
  out.gain.setTargetAtTime(0, out.context.currentTime, FADE);
  setTimeout(() => out.disconnect(), FADED_MS);
}

/** "here", "in-turn" or "elsewhere". */
function role() {
  return document.getElementById("speaker")?.dataset.role;
}

function switchedOn() {
  return !muted && (insists || role() !== "elsewhere");
}

function wanted() {
  return !muted && (insists || role() === "here") && !document.getElementById("paused");
}

function flip() {
  muted = switchedOn();
  insists = !muted && role() === "elsewhere";
  remember(MUTED, String(muted));
  remember(INSISTS, String(insists), "sessionStorage");
}

function wake() {
  if (!context) {
    context = new AudioContext();
    context.onstatechange = refresh;
  }
  if (context.state !== "running") context.resume().catch(() => {});
}

function refresh() {
  if (wanted() && !context) wake();
  if (!sounding()) channels.forEach(close);
  document.getElementById("sound")?.setAttribute("aria-pressed", String(switchedOn()));
  const notice = need(document, "#sound-blocked", HTMLElement);
  const blocked = () => wanted() && !sounding();
  if (blocked()) setTimeout(() => notice.toggleAttribute("hidden", !blocked()), PATIENCE_MS);
  else notice.hidden = true;
}

// A page whose turn to sound may come later has to use a tap while it has one.
for (const gesture of ["click", "keydown"]) {
  document.addEventListener(gesture, ({ type, target }) => {
    if (type === "click" && target instanceof Element && target.closest("#sound")) flip();
    if (switchedOn()) wake();
    refresh();
  });
}
document.addEventListener("patched", refresh);
refresh();

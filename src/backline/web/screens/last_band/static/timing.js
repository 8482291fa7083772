// Timing a lyric by tapping along to its audio.

import { onTap, openDialog } from "/static/dialogs.js";
import { need } from "/static/dom.js";
import { edit } from "./editor.js";

// A tap comes a little after the sound that prompted it.
const REACTION_SECONDS = 0.25;
const RUN_UP_SECONDS = 3;

/** @type {number[]} */
let taps = [];

const audio = () => need(document, "#timer audio", HTMLAudioElement);
const lines = () => [...document.querySelectorAll(".verses li")].map((li) => li.getAttribute("data-text"));
/** @param {string} name */
const part = (name) => need(document, `#timer [data-${name}]`, HTMLElement);

function draw() {
  const all = lines();
  const ending = taps.length === all.length;
  part("count").textContent = `Line ${Math.min(taps.length + 1, all.length)} of ${all.length}`;
  part("next").textContent = all[taps.length] ?? all.at(-1) ?? "";
  part("beat").textContent = audio().paused ? "Play" : ending ? "It ends now" : "It starts now";
  for (const name of ["back", "timed"]) part(name).toggleAttribute("disabled", !taps.length);
}

function keep() {
  need(document, "#timer", HTMLDialogElement).close();
  edit(`times:${taps.map((tap) => tap.toFixed(2)).join(" ")}`);
  taps = [];
}

function beat() {
  const now = Math.max(0, audio().currentTime - REACTION_SECONDS);
  if (audio().paused) return audio().play().catch(unplayable);
  taps.push(now);
  return taps.length > lines().length ? keep() : draw();
}

function unplayable() {
  if (audio().error) part("next").textContent = "This browser can't play that audio. Try an MP3.";
}

// Closing it by mistake loses no taps, unless the lines have changed meanwhile.
let tappedFor = "";

onTap({
  time() {
    const song = JSON.stringify([audio().src, lines()]);
    if (song !== tappedFor) taps = [];
    tappedFor = song;
    if (!taps.length) audio().currentTime = 0;
    draw();
    openDialog("timer");
    part("beat").focus();
  },
  beat,
  back() {
    audio().currentTime = Math.max(0, (taps.pop() ?? 0) - RUN_UP_SECONDS);
    draw();
  },
  timed: keep,
});

// None of these events bubbles.
for (const name of ["play", "pause", "close"]) {
  document.addEventListener(
    name,
    ({ target }) => {
      if (!(target instanceof Element && target.closest("#timer"))) return;
      if (name === "close") audio().pause();
      else draw();
    },
    true,
  );
}

// Sounds an element with data-sound as it comes on to the page, once for each data-once.

import { EFFECTS } from "./effects.js";
import { channel, close, sounding } from "./speaker.js";

const LONGEST_MS = 3000;

/** @type {Set<string>} */
const heard = new Set();

document.addEventListener("patched", (event) => {
  /** Several of one kind at once are one sound. @type {Map<string, number>} */
  const news = new Map();
  for (const each of document.querySelectorAll("[data-sound]")) {
    if (!(each instanceof HTMLElement)) continue;
    const { sound = "", once } = each.dataset;
    if (heard.has(`${sound} ${once}`)) continue;
    heard.add(`${sound} ${once}`);
    if (each.getClientRects().length) news.set(sound, (news.get(sound) ?? 0) + each.childElementCount);
  }
  // What is there when a page connects happened while it was away.
  if (!(event instanceof CustomEvent) || event.detail.catchingUp || !sounding()) return;
  for (const [sound, count] of news) {
    const { out } = channel();
    EFFECTS[sound](out, out.context.currentTime, count);
    setTimeout(() => close(out), LONGEST_MS);
  }
});

// Keeps asking for the SMM's forecast, until it is complete, out of date or out of sight.

import { element } from "/static/dom.js";

const SETTLE_MS = 400;
const RETRY_MS = 5000;

/** @type {WeakSet<Element>} */
const inHand = new WeakSet();

/** @param {number} ms */
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

async function follow() {
  const panels = [...document.querySelectorAll("[data-chances]")];
  const [panel] = panels;
  if (!panel || inHand.has(panel)) return;
  inHand.add(panel);
  // An SMM who is adding enemies in a row needs no forecast of each step.
  await pause(SETTLE_MS);
  while (panel.isConnected && !document.hidden && panels.some((each) => each.closest("details")?.open)) {
    if (await refresh(panels)) return;
  }
  inHand.delete(panel);
}

/**
 * @param {Element[]} panels
 * @returns {Promise<boolean>} whether the forecast is complete
 */
async function refresh(panels) {
  const answer = await fetch(`/t/${document.body.dataset.code}/chances`)
    .then((response) => response.json())
    .catch(() => ({ error: "The table isn't answering." }));
  if (answer.error) {
    for (const panel of panels) panel.replaceChildren(element("p", "fine", answer.error));
    await pause(RETRY_MS);
    return false;
  }
  for (const panel of panels) panel.innerHTML = answer.html;
  return answer.complete;
}

for (const kind of ["patched", "toggle", "visibilitychange"]) document.addEventListener(kind, follow, true);
follow();

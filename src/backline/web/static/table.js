// A table's page: follows the game, and sends what is tapped.

import { announce } from "./announcer.js";
import { showCheer } from "./cheers.js";
import { post, sendForm } from "./commands.js";
import { onTap, peek, refreshPeek } from "./dialogs.js";
import "./document.js";
import { need } from "./dom.js";
import { fit } from "./fit.js";
import { assemble } from "./fragments.js";
import { Link } from "./link.js";
import "./marked-text.js";
import { recall, remember } from "./memory.js";
import { patch } from "./patch.js";
import "./sounds.js";
import { stayAwake } from "./wake-lock.js";

const { code, stage } = document.body.dataset;
const live = need(document, "#live", HTMLElement);
const offline = need(document, "#offline", HTMLElement);
const lost = offline.textContent;

document.body.dataset.link = "opening";
const link = new Link(() => `/t/${code}/live${stage === undefined ? location.search : "?stage"}`, {
  message({ fragments, news, cheers }, first) {
    news?.forEach(announce);
    if (fragments) show(assemble(fragments, first), first);
    cheers?.forEach(showCheer);
  },
  status(up, full) {
    offline.textContent = full ? "Too many pages are open on this table. Close some." : lost;
    offline.hidden = up;
    document.body.dataset.link = up ? "up" : "down";
  },
});

/**
 * @param {string} html
 * @param {boolean} catchingUp whether this is the first view since connecting
 */
function show(html, catchingUp) {
  const [before, phaseBefore, seatBefore] = [marked("prompt"), marked("phase"), marked("shown")];
  patch(live, html);
  if (marked("shown") !== seatBefore) scrollTo(0, 0);
  if (marked("phase") !== phaseBefore) {
    if (marked("phase") === "over") for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    scrollTo(0, 0);
  }
  document.dispatchEvent(new CustomEvent("patched", { detail: { catchingUp } }));
  fit();
  applyMemory();
  refreshPeek();
  if (marked("prompt") === before) return;
  scrollTo(0, 0);
  if (marked("prompt")) announce("Over to you.");
  if (!before && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(120);
}

/** @param {"prompt" | "phase" | "shown"} name */
function marked(name) {
  return live.querySelector(`[data-${name}]`)?.getAttribute(`data-${name}`);
}

function applyMemory() {
  for (const note of live.querySelectorAll("[data-dismissible]"))
    note.toggleAttribute("hidden", recall(`read-${code}`).includes(note.id));
  for (const input of live.querySelectorAll("input[data-remember]")) {
    if (input instanceof HTMLInputElement && input !== document.activeElement) input.value ||= recall("name");
  }
}

onTap({
  page: (path) => peek(`/t/${code}/pages/${path}${location.search.replace("?", "&")}`, true),
  skip: () => post(`/t/${code}/skip`, new URLSearchParams()),
  pause: (paused) => post(`/t/${code}/pause`, new URLSearchParams({ paused })),
  cheer: (icon) => post(`/t/${code}/cheer`, new URLSearchParams({ icon })),
  putAway(_, button) {
    const note = button.closest("[data-dismissible]");
    remember(`read-${code}`, `${recall(`read-${code}`).slice(-500)} ${note?.id}`);
    note?.setAttribute("hidden", "");
  },
  showSeat(seat) {
    history.replaceState(null, "", `?${new URLSearchParams({ seat })}`);
    link.reconnect();
  },
});

document.addEventListener("submit", (event) => {
  if (!(event.target instanceof HTMLFormElement) || !event.target.dataset.action) return;
  event.preventDefault();
  sendForm(`/t/${code}/do`, event.target, event.submitter);
});

document.addEventListener("change", ({ target }) => {
  if (target instanceof Element)
    target
      .closest("form[data-instant]")
      ?.dispatchEvent(new SubmitEvent("submit", { bubbles: true, cancelable: true }));
});

fit();
applyMemory();
if (stage !== undefined) stayAwake();

// A table's page: follows the game, and sends what is tapped.

import { showCheer } from "./cheers.js";
import { post, rememberedName, sendForm } from "./commands.js";
import { closeDialog, openDialog, peek } from "./dialogs.js";
import "./document.js";
import { need } from "./dom.js";
import { fit } from "./fit.js";
import { Link } from "./link.js";
import "./marked-text.js";
import { patch } from "./patch.js";

const { code, game, stage } = document.body.dataset;
const live = need(document, "#live", HTMLElement);
const offline = need(document, "#offline", HTMLElement);

const link = new Link(() => `/t/${code}/live${stage === undefined ? location.search : "?stage"}`, {
  message({ html, cheers }) {
    if (html !== undefined) show(html);
    cheers?.forEach(showCheer);
  },
  status(up) {
    offline.hidden = up;
    document.body.dataset.link = up ? "up" : "down";
  },
});

/** @param {string} html */
function show(html) {
  const before = openPrompt();
  patch(live, html);
  fit();
  fillInName();
  if (openPrompt() === before) return;
  scrollTo(0, 0);
  if (!before && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(120);
}

function openPrompt() {
  return live.querySelector("[data-prompt]")?.getAttribute("data-prompt");
}

function fillInName() {
  for (const input of live.querySelectorAll("input[data-remember]")) {
    if (input instanceof HTMLInputElement && input !== document.activeElement)
      input.value ||= rememberedName();
  }
}

/** What a button does, by its data attribute. @type {Record<string, (value: string, button: HTMLElement) => unknown>} */
const taps = {
  close: (_, button) => closeDialog(button),
  open: (id) => openDialog(id),
  rule: (id) => peek(`/games/${game}/rules/${id}`),
  page: (path) => peek(`/t/${code}/pages/${path}${location.search.replace("?", "&")}`),
  skip: () => post(`/t/${code}/skip`, new URLSearchParams()),
  pause: (paused) => post(`/t/${code}/pause`, new URLSearchParams({ paused })),
  cheer: (icon) => post(`/t/${code}/cheer`, new URLSearchParams({ icon })),
  showSeat(seat) {
    history.replaceState(null, "", `?${new URLSearchParams({ seat })}`);
    link.reconnect();
  },
};

document.addEventListener("click", ({ target }) => {
  const button = target instanceof Element ? target.closest("button") : null;
  if (!button) return;
  for (const [name, act] of Object.entries(taps)) {
    const value = button.dataset[name];
    if (value !== undefined) act(value, button);
  }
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
fillInName();

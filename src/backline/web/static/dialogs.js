// Sheets that slide over the game, and the message that says why a tap was refused.

import { element, need } from "./dom.js";
import { patch } from "./patch.js";

const TOAST_MS = 5000;

/** The address of what the peek shows, if that follows the game. */
let following = "";
let fetching = false;
let behind = false;

/**
 * Say what buttons do, by their data attributes.
 * @param {Record<string, (value: string, button: HTMLElement) => unknown>} taps
 */
export function onTap(taps) {
  document.addEventListener("click", ({ target }) => {
    const button = target instanceof Element ? target.closest("button") : null;
    for (const [name, act] of Object.entries(taps)) {
      if (button?.dataset[name] !== undefined) act(button.dataset[name], button);
    }
  });
}

/** @param {string} id */
export function openDialog(id) {
  const dialog = document.getElementById(id);
  if (dialog instanceof HTMLDialogElement && !dialog.open) dialog.showModal();
}

/**
 * A sheet that is opened from a form starts from what is chosen there.
 * @param {string} id
 * @param {HTMLElement} opener
 */
function openFrom(id, opener) {
  const form = opener.closest("form");
  const chosen = form && new FormData(form);
  for (const radio of document.getElementById(id)?.querySelectorAll("input") ?? []) {
    if (radio.type === "radio" && chosen?.get(radio.name) === radio.value) radio.checked = true;
  }
  openDialog(id);
}

/**
 * Show a fragment from the server: a rule, or the arithmetic behind a number.
 * @param {string} url
 * @param {boolean} [follows] whether to keep it up with the game while it is open
 */
export async function peek(url, follows = false) {
  try {
    const response = await fetch(url);
    if (!response.ok) return toast((await response.json()).error);
    need(document, "#peek .sheet", HTMLElement).innerHTML = await response.text();
    following = follows ? url : "";
    openDialog("peek");
  } catch {
    toast("The table isn't answering.");
  }
}

/** If its subject has gone it stays as it was, with whatever has been typed into it. */
export async function refreshPeek() {
  behind = true;
  if (fetching) return;
  fetching = true;
  try {
    while (behind && following && need(document, "#peek", HTMLDialogElement).open) {
      behind = false;
      const url = following;
      const response = await fetch(url, { headers: { "x-already-open": "yes" } });
      const html = await response.text();
      if (response.status === 200 && url === following)
        patch(need(document, "#peek .sheet", HTMLElement), html);
    }
  } catch {
    // The link says when the table is lost, and brings another refresh when it is back.
  } finally {
    fetching = false;
  }
}

/** Take away whatever was said about the last attempt. */
export function clearComplaints() {
  for (const each of document.querySelectorAll(".toast, .fault p")) each.remove();
}

/**
 * A fault in a file stays beside its text, to be read while mending it.
 * @param {string} text
 * @param {Element | null} [beside]
 */
export function toast(text, beside) {
  clearComplaints();
  const note = element("p", beside ? "" : "toast", text);
  note.setAttribute("role", "alert");
  if (beside) return beside.appendChild(note).scrollIntoView({ block: "center" });
  document.body.append(note);
  // Only a popover can stand in front of an open dialog; an older browser shows it inside one.
  if (note.showPopover) {
    note.popover = "manual";
    note.showPopover();
  } else document.querySelector("dialog[open]")?.append(note);
  setTimeout(() => note.remove(), TOAST_MS);
}

onTap({
  close: (_, button) => button.closest("dialog")?.close(),
  open: openFrom,
  rule: (id) => peek(`/games/${document.body.dataset.game}/rules/${id}`),
});

// A tap on the backdrop reaches the dialog itself, since its sheet covers the rest of it.
document.addEventListener("click", ({ target }) => {
  if (target instanceof HTMLDialogElement) target.close();
});

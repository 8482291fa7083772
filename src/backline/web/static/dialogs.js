// Sheets that slide over the game, and the message that says why a tap was refused.

import { element, need } from "./dom.js";

const TOAST_MS = 5000;

/** @param {string} id */
export function openDialog(id) {
  const dialog = document.getElementById(id);
  if (dialog instanceof HTMLDialogElement && !dialog.open) dialog.showModal();
}

/** @param {Element} inside */
export function closeDialog(inside) {
  inside.closest("dialog")?.close();
}

/**
 * Show a fragment from the server: a rule, or the arithmetic behind a number.
 * @param {string} url
 */
export async function peek(url) {
  try {
    const response = await fetch(url);
    if (!response.ok) return toast((await response.json()).error);
    need(document, "#peek .sheet", HTMLElement).innerHTML = await response.text();
    openDialog("peek");
  } catch {
    toast("The table isn't answering.");
  }
}

/** @param {string} text */
export function toast(text) {
  document.querySelector(".toast")?.remove();
  const note = element("p", "toast", text);
  note.setAttribute("role", "alert");
  document.body.append(note);
  // Only a popover can stand in front of an open dialog; an older browser shows it inside one.
  if (note.showPopover) {
    note.popover = "manual";
    note.showPopover();
  } else document.querySelector("dialog[open]")?.append(note);
  setTimeout(() => note.remove(), TOAST_MS);
}

// A tap on the backdrop reaches the dialog itself, since its sheet covers the rest of it.
document.addEventListener("click", ({ target }) => {
  if (target instanceof HTMLDialogElement) target.close();
});

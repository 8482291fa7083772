// The songbook's pages: bringing a song in, and what can be done with those on the shelf.

import { post } from "/static/commands.js";
import { onTap, toast } from "/static/dialogs.js";
import "/static/document.js";
import { formData, need } from "/static/dom.js";
import { edit, openEditor, sing } from "./editor.js";
import "./timing.js";

/**
 * @param {Blob} lyrics
 * @param {string} name
 * @param {string} encoding
 */
async function bring(lyrics, name, encoding) {
  const form = need(document, "#import", HTMLFormElement);
  const query = new URLSearchParams([
    ...new URLSearchParams(location.search),
    ["name", name],
    ["encoding", encoding],
  ]);
  form.setAttribute("aria-busy", "true");
  const reply = await post(`/songbook/read?${query}`, lyrics);
  form.removeAttribute("aria-busy");
  if (reply) openEditor(await reply.text());
}

/** @param {File | undefined} file */
function bringFile(file) {
  if (file) bring(file, file.name, need(document, "[name=encoding]", HTMLInputElement).value.trim());
}

/** @param {HTMLFormElement} form */
async function addStyle(form) {
  const reply = await post("/songbook/styles", formData(form), { form });
  if (!reply) return;
  form.closest("dialog")?.close();
  if (document.querySelector("#editor")) edit(`style:${(await reply.json()).id}`);
  else location.reload();
}

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!(form instanceof HTMLFormElement)) return;
  event.preventDefault();
  if (form.matches("#import")) bring(new Blob([formData(form).get("lyrics") ?? ""]), "", "utf-8");
  if (form.matches("#style")) addStyle(form);
});

document.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement && "lyrics" in target.dataset)) return;
  bringFile(target.files?.[0]);
  target.value = "";
});

// A file dropped where it is not wanted would otherwise replace the page.
document.addEventListener("dragover", (event) => event.preventDefault());
document.addEventListener("drop", (event) => {
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  if (document.querySelector("#import")) bringFile(event.dataTransfer.files[0]);
  else toast("To bring in a file, choose “Bring a song” in the songbook.");
});

onTap({
  sing,
  async remove(url, button) {
    if (confirm(`Remove “${button.dataset.title}” from the songbook?`) && (await post(url)))
      location.reload();
  },
});

document.body.dataset.ready = "";

// Reads a chosen file into the form, so that it can be looked over or fixed before it is sent.

import { toast } from "./dialogs.js";
import { need } from "./dom.js";

/**
 * Text as editors really save it: UTF-8, UTF-16 from Notepad, or the old Windows code page.
 * @param {Uint8Array} bytes
 */
function decode(bytes) {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder("utf-16le").decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

document.addEventListener("change", async ({ target }) => {
  const file = target instanceof HTMLInputElement ? target.files?.[0] : null;
  const field = target instanceof Element ? target.closest(".document") : null;
  if (!file || !field) return;
  const text = need(field, "textarea", HTMLTextAreaElement);
  if (file.size > 4 * text.maxLength)
    return toast(`${file.name} is too big: the limit is ${text.maxLength} characters.`);
  text.value = decode(new Uint8Array(await file.arrayBuffer()));
  need(field, "input[type=hidden]", HTMLInputElement).value = file.name;
});

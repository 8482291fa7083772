// The home page: bringing in an exported table.

import { post } from "./commands.js";
import { need } from "./dom.js";

const TV_PIXELS = 960;

const form = need(document, "#import", HTMLFormElement);
const picker = need(form, "input", HTMLInputElement);

need(form, "button", HTMLButtonElement).addEventListener("click", () => picker.click());

picker.addEventListener("change", async () => {
  const file = picker.files?.[0];
  if (!file) return;
  form.setAttribute("aria-busy", "true");
  const reply = await post(form.action, file, { form });
  form.removeAttribute("aria-busy");
  form.reset();
  if (reply) location.assign(`/t/${(await reply.json()).code}${innerWidth >= TV_PIXELS ? "/stage" : ""}`);
});

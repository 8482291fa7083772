// Steps through a replay in place, by its buttons, its slider or the arrow keys.

import { toast } from "./dialogs.js";
import { need } from "./dom.js";
import { fit } from "./fit.js";
import { patch } from "./patch.js";

const slider = need(document, "#replay input", HTMLInputElement);

/** @param {number} step */
async function go(step) {
  slider.valueAsNumber = step;
  const asked = slider.value;
  const address = `${slider.dataset.address}${asked}`;
  const reply = await fetch(address).catch(() => null);
  if (!reply) return toast("The table isn't answering.");
  if (!reply.ok) return toast((await reply.json()).error);
  const page = new DOMParser().parseFromString(await reply.text(), "text/html");
  if (slider.value !== asked) return;
  for (const part of ["#live", "#replay"])
    patch(need(document, part, HTMLElement), need(page, part, HTMLElement).innerHTML);
  history.replaceState(null, "", address);
  fit();
}

slider.addEventListener("change", () => go(slider.valueAsNumber));

document.addEventListener("click", (event) => {
  const link = event.target instanceof Element ? event.target.closest("a[rel]") : null;
  if (!link) return;
  event.preventDefault();
  go(slider.valueAsNumber + (link.getAttribute("rel") === "next" ? 1 : -1));
});

document.addEventListener("keydown", ({ key, target }) => {
  const by = { ArrowRight: 1, ArrowLeft: -1 }[key];
  if (by && target !== slider) go(slider.valueAsNumber + by);
});

fit();

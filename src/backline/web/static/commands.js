// Sending taps to the table. Each has an id of its own, so sending it again is harmless.

import { clearComplaints, toast } from "./dialogs.js";
import { formData } from "./dom.js";
import { remember } from "./memory.js";

const ATTEMPTS = 8;
const RETRY_MS = 1000;
const TIMEOUT_MS = 5000;

/**
 * @param {string} url
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} submitter
 */
export async function sendForm(url, form, submitter) {
  const instant = "instant" in form.dataset;
  if (form.hasAttribute("aria-busy") && !instant) return;
  if (submitter?.dataset.confirm && !confirm(submitter.dataset.confirm)) return;

  const body = formData(form);
  body.set("_id", newId());
  body.set("_seat", form.dataset.seat ?? "");
  body.set("_action", form.dataset.action ?? "");
  if (submitter instanceof HTMLButtonElement && submitter.name) body.append(submitter.name, submitter.value);
  if (form.querySelector("[data-remember]")) remember("name", body.get("name") ?? "");

  // The new view may arrive, and take the form off the page, before the reply does.
  const dialog = form.closest("dialog");
  form.setAttribute("aria-busy", "true");
  const accepted = (await post(url, body, { attempts: ATTEMPTS, form })) !== null;
  form.removeAttribute("aria-busy");
  const closes = accepted && "closes" in form.dataset;
  if (closes) dialog?.close();
  const spent = (closes && !form.querySelector("[data-keep]")) || (accepted && "clears" in form.dataset);
  // A refused tick goes back to what is saved, but typed text is never thrown away.
  const untrue = !accepted && instant && !form.querySelector("textarea");
  if (spent || untrue) form.reset();
}

/**
 * The reply to a POST; or null, having said why on the screen.
 * @param {string} url
 * @param {BodyInit} [body]
 * @param {{attempts?: number, form?: HTMLFormElement}} [options]
 */
export async function post(url, body, { attempts = 1, form } = {}) {
  clearComplaints();
  for (let left = attempts; left > 0; left--) {
    try {
      // Only what will be sent again is given up on: a file may rightly take a long time.
      const signal = attempts > 1 ? AbortSignal.timeout?.(TIMEOUT_MS) : null;
      const response = await fetch(url, { method: "POST", body, signal });
      if (response.ok) return response;
      toast((await response.json()).error, form?.querySelector(".fault"));
      return null;
    } catch {
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
  toast("The table isn't answering. Check the Wi-Fi, then try again.");
  return null;
}

// crypto.randomUUID exists only on secure origins, and phones reach the table over plain HTTP.
function newId() {
  return [...crypto.getRandomValues(new Uint32Array(4))].map((part) => part.toString(36)).join("-");
}

// The song editor. The server works out each change; this keeps the draft, and the drafts before it.

import { post } from "/static/commands.js";
import { onTap, openDialog } from "/static/dialogs.js";
import { formData, need } from "/static/dom.js";
import { MarkedText } from "/static/marked-text.js";
import { patch } from "/static/patch.js";
import { forgetDraft, keepDraft, keptDraft } from "./drafts.js";

const DRAFT = ["song", "guesses", "id", "note"];

/** @type {string[]} */
const earlier = [];
let queue = Promise.resolve();
/** The line and face of the phrase whose meaning is being chosen. */
let phrase = "";

const editor = () => need(document, "#editor", HTMLFormElement);

function draft() {
  const fields = formData(editor());
  return new URLSearchParams(DRAFT.map((name) => [name, fields.get(name) ?? ""])).toString();
}

/** @param {string} html */
function show(html) {
  patch(need(document, "#work", HTMLElement), html);
}

function keep() {
  keepDraft(need(editor(), "[name=title]", HTMLInputElement).defaultValue, draft());
}

/** @param {string} html */
export function openEditor(html) {
  show(html);
  keep();
  scrollTo(0, 0);
}

/** Each change builds on the last one's answer, so they go one at a time. @param {() => Promise<unknown>} step */
function inTurn(step) {
  queue = queue.then(step).then(() => {}, reportError);
}

/** Words that were only just typed get their phrases first. */
async function fields() {
  const words = document.querySelector("marked-text");
  if (words instanceof MarkedText) await words.proposed();
  return formData(editor());
}

/** @param {URLSearchParams} body */
async function send(body) {
  const reply = await post(`/songbook/edit${location.search}`, body);
  if (reply) show(await reply.text());
  return reply !== null;
}

export function edit(tap = "") {
  inTurn(async () => {
    const before = draft();
    const body = await fields();
    body.set("do", tap);
    if (!(await send(body))) return;
    if (draft() !== before) {
      earlier.push(before);
      keep();
    }
    const line = document.querySelector("[data-look]");
    line?.scrollIntoView({ block: "nearest" });
    const next = line?.querySelector(".word") ?? line?.querySelector(".foot button");
    if (next instanceof HTMLElement) next.focus({ preventScroll: true });
  });
}

/** @param {string} id */
export async function sing(id) {
  const reply = await post(`/songbook/songs/${id}/sing${location.search}`);
  if (reply) location.assign((await reply.json()).next);
}

/** @param {string} then */
async function save(then) {
  const reply = await post("/songbook/songs", await fields());
  if (!reply) return;
  const { id } = await reply.json();
  need(editor(), "[name=id]", HTMLInputElement).value = id;
  forgetDraft();
  if (then === "sing") await sing(id);
  else location.assign("/songbook");
}

document.addEventListener("submit", ({ target, submitter }) => {
  if (!(target instanceof Element && target.matches("#editor") && submitter instanceof HTMLButtonElement))
    return;
  const { name, value } = submitter;
  if (name === "then") inTurn(() => save(value));
  else edit(value);
});

document.addEventListener("change", ({ target }) => {
  if (!(target instanceof Element && target.closest("#editor"))) return;
  const audio = target instanceof HTMLInputElement ? target.files?.[0] : undefined;
  if (!(audio && target instanceof HTMLInputElement)) return edit();
  target.value = "";
  inTurn(async () => {
    need(editor(), ".done", HTMLElement).textContent = `Sending ${audio.name}…`;
    const reply = await post("/songbook/recordings", audio);
    need(editor(), ".done", HTMLElement).textContent = "";
    if (reply) edit(`recording:${(await reply.json()).recording}`);
  });
});

// A link waits for what was just typed to be kept.
document.addEventListener("click", (event) => {
  const link = event.target instanceof Element ? event.target.closest("nav a") : null;
  if (!(link instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  inTurn(async () => location.assign(link.href));
});

onTap({
  undo: () =>
    inTurn(async () => {
      const before = earlier.at(-1);
      if (!(before && (await send(new URLSearchParams(before))))) return;
      earlier.pop();
      keep();
    }),
  go: (id) => document.getElementById(id)?.focus(),
  phrase(place, { dataset }) {
    phrase = place;
    need(document, "#meanings [data-quoted]", HTMLElement).textContent = `“${dataset.words}”`;
    openDialog("meanings");
    for (const each of document.querySelectorAll("[data-mean]")) {
      const chosen = each.getAttribute("data-mean") === dataset.meaning;
      each.setAttribute("aria-pressed", String(chosen));
      if (chosen && each instanceof HTMLElement) each.focus();
    }
  },
  mean(meaning, button) {
    button.closest("dialog")?.close();
    edit(`mean:${phrase}:${meaning}`);
  },
});

const kept = keptDraft();
if (kept) inTurn(() => send(new URLSearchParams(kept)));

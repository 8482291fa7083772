// The song editor. The server works out each change; this keeps the draft, and the drafts before it.

import { ask } from "/static/commands.js";
import { onTap } from "/static/dialogs.js";
import { formData, need } from "/static/dom.js";
import "/static/marked-text.js";
import { recall, remember } from "/static/memory.js";
import { patch } from "/static/patch.js";

const DRAFT = ["song", "guesses", "id", "note"];
const KEPT_AS = `draft:${location.pathname}`;

/** @type {string[]} */
const earlier = [];
let queue = Promise.resolve();

const editor = () => need(document, "#editor", HTMLFormElement);

function draft() {
  const fields = formData(editor());
  return new URLSearchParams(DRAFT.map((name) => [name, fields.get(name) ?? ""])).toString();
}

/** @param {string} html */
function show(html) {
  patch(need(document, "#work", HTMLElement), html);
  remember(KEPT_AS, draft(), "sessionStorage");
}

/** @param {string} html */
export function openEditor(html) {
  show(html);
  scrollTo(0, 0);
}

/** Each change builds on the last one's answer, so they go one at a time. @param {() => Promise<unknown>} step */
function inTurn(step) {
  queue = queue.then(step).then(() => {}, reportError);
}

/** @param {URLSearchParams} body */
async function send(body) {
  const reply = await ask(`/songbook/edit${location.search}`, body);
  if (reply) show(await reply.text());
  return reply !== null;
}

function edit(tap = "") {
  inTurn(async () => {
    const before = draft();
    const body = formData(editor());
    body.set("do", tap);
    if ((await send(body)) && draft() !== before) earlier.push(before);
    if (tap) document.querySelector(".open")?.scrollIntoView({ block: "nearest" });
  });
}

/** @param {string} id */
export async function sing(id) {
  const reply = await ask(`/songbook/songs/${id}/sing${location.search}`);
  if (reply) location.assign((await reply.json()).next);
}

/** @param {string} then */
async function save(then) {
  const reply = await ask("/songbook/songs", formData(editor()));
  if (!reply) return;
  const { id } = await reply.json();
  need(editor(), "[name=id]", HTMLInputElement).value = id;
  forget();
  if (then === "sing") await sing(id);
  else location.assign("/songbook");
}

function forget() {
  remember(KEPT_AS, "", "sessionStorage");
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
  if (!audio) return edit();
  inTurn(async () => {
    const reply = await ask("/songbook/recordings", audio);
    if (reply) edit(`recording:${(await reply.json()).recording}`);
  });
});

onTap({
  undo: () => inTurn(async () => earlier.length && send(new URLSearchParams(earlier.pop()))),
});

// A reload picks the draft up again; arriving by a link starts afresh.
const kept = recall(KEPT_AS, "sessionStorage");
const [arrival] = performance.getEntriesByType("navigation");
if (kept && arrival instanceof PerformanceNavigationTiming && arrival.type !== "navigate") {
  inTurn(() => send(new URLSearchParams(kept)));
} else forget();

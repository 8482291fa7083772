// Unsaved songs stay on this device, whichever way the editor is left. A page's #hash names its own.

import { onTap } from "/static/dialogs.js";
import { element, need } from "/static/dom.js";
import { recall, remember } from "/static/memory.js";

/** @typedef {{hash: string, path: string, title: string, fields: string}} Draft */

const MOST_DRAFTS = 8;

/** @returns {Draft[]} the latest first */
function drafts() {
  try {
    return JSON.parse(recall("drafts"));
  } catch {
    return [];
  }
}

/** @param {string} hash */
const allBut = (hash) => drafts().filter((each) => each.hash !== hash);

export const keptDraft = () => drafts().find((each) => each.hash === location.hash)?.fields;

/**
 * @param {string} title
 * @param {string} fields
 */
export function keepDraft(title, fields) {
  if (!location.hash) history.replaceState(null, "", `#draft-${crypto.getRandomValues(new Uint32Array(1))}`);
  const { hash, pathname: path } = location;
  remember("drafts", JSON.stringify([{ hash, path, title, fields }, ...allBut(hash)].slice(0, MOST_DRAFTS)));
  list();
}

export function forgetDraft(hash = location.hash) {
  remember("drafts", JSON.stringify(allBut(hash)));
  list();
}

/** In the editor, only other drafts of the same saved song are worth offering. */
function list() {
  const editing = document.querySelector("#editor");
  const others = allBut(location.hash).filter(
    ({ path }) => !editing || (path === location.pathname && !location.hash),
  );
  const shelf = need(document, "#drafts", HTMLElement);
  shelf.replaceChildren(...others.map(row));
  shelf.hidden = !others.length;
}

/** @param {Draft} draft */
function row({ hash, path, title }) {
  const resume = element("a", "button small", "Carry on");
  resume.href = path + location.search + hash;
  const discard = element("button", "quiet small", "Discard");
  discard.dataset.discard = hash;
  const made = element("li", "card row", "");
  made.append(element("span", "", `“${title}” isn't saved yet.`), resume, discard);
  return made;
}

onTap({ discard: (hash) => confirm("Discard this draft?") && forgetDraft(hash) });
addEventListener("pageshow", list);
addEventListener("hashchange", () => location.reload());

// Reads out what happens, for those who use a screen reader.

import { element, need } from "./dom.js";

const LINES_KEPT = 12;
const news = need(document, "#news", HTMLElement);

/** @param {string} text */
export function announce(text) {
  news.append(element("p", "", text));
  if (news.childElementCount > LINES_KEPT) news.firstElementChild?.remove();
}

// Cheers from the crowd, floating up the screen.

import { element, need } from "./dom.js";

/** @typedef {{icon: string, name: string}} Cheer */

const MOST_AT_ONCE = 30;
const FLIGHT_MS = 2600;
const SVG = "http://www.w3.org/2000/svg";

/** @param {Cheer} cheer */
export function showCheer({ icon, name }) {
  const sky = need(document, "#cheers", HTMLElement);
  if (sky.childElementCount >= MOST_AT_ONCE) return;
  const picture = document.createElementNS(SVG, "svg");
  picture.setAttribute("class", "icon");
  picture.appendChild(document.createElementNS(SVG, "use")).setAttribute("href", `/icons/${icon}.svg#icon`);
  const cheer = element("span", "cheer", name);
  cheer.prepend(picture);
  cheer.style.left = `${5 + Math.random() * 80}%`;
  sky.append(cheer);
  setTimeout(() => cheer.remove(), FLIGHT_MS);
}

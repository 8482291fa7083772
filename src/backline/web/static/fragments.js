// The server sends only the fragments of the page that have changed. Each names those inside it as <!--7-->.

/** @typedef {Record<string, string | null>} Changes */

/** @type {Map<string, string>} */
const texts = new Map();

/**
 * The whole page's HTML, after these changes.
 * @param {Changes} changes
 * @param {boolean} afresh whether they are a connection's first
 */
export function assemble(changes, afresh) {
  if (afresh) texts.clear();
  for (const [number, text] of Object.entries(changes)) {
    if (text === null) texts.delete(number);
    else texts.set(number, text);
  }
  return expand("0");
}

/**
 * @param {string} number
 * @returns {string}
 */
function expand(number) {
  return (texts.get(number) ?? "").replace(/<!--(\d+)-->/g, (_, inner) => expand(inner));
}

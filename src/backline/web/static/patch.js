// Brings the page up to date in place, keeping focus, half-typed text and open panels.
//
// Elements are matched by id, else by a form that they hold, else by order. So a new id means a new
// element: its form starts fresh and its entrance animation plays. An element with data-keep is left to
// its own script.

/**
 * @param {Element} target
 * @param {string} html
 */
export function patch(target, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  patchChildren(target, template.content);
}

/**
 * @param {Element} parent
 * @param {Element | DocumentFragment} wanted
 */
function patchChildren(parent, wanted) {
  const holders = holdersOfTheSameForms(parent, wanted);
  const taken = new Set(holders.values());
  /** @type {Map<string, ChildNode[]>} */
  const spare = new Map();
  for (const node of parent.childNodes) {
    if (taken.has(node)) continue;
    const alike = spare.get(keyOf(node)) ?? [];
    alike.push(node);
    spare.set(keyOf(node), alike);
  }
  const pairs = [...wanted.childNodes].map((node) => ({
    node,
    old: holders.get(node) ?? spare.get(keyOf(node))?.shift(),
  }));
  for (const unused of [...spare.values()].flat()) unused.remove();

  // Moving an element drops its focus and shuts a dialog, so text moves out of its way instead.
  let cursor = parent.firstChild;
  for (const { node, old } of pairs) {
    while (old instanceof Element && cursor && !(cursor instanceof Element)) {
      const text = cursor;
      cursor = cursor.nextSibling;
      text.remove();
    }
    if (old && old === cursor) cursor = cursor.nextSibling;
    else parent.insertBefore(old ?? node, cursor);
    if (old) patchNode(old, node);
  }
}

/**
 * Without these, whatever came or went before a form's wrapper would take its place, and what was typed.
 * @param {Element} parent
 * @param {Element | DocumentFragment} wanted
 * @returns {Map<Node, ChildNode>} the old wrapper for each new one
 */
function holdersOfTheSameForms(parent, wanted) {
  const holders = new Map();
  const free = new Set(parent.children);
  for (const node of wanted.children) {
    if (idOf(node)) continue;
    const forms = [...node.querySelectorAll("form[id]")].map((form) => document.getElementById(idOf(form)));
    const holds = (/** @type {Element} */ old) => forms.some((form) => old.contains(form));
    const old = forms.length ? [...free].find((each) => keyOf(each) === keyOf(node) && holds(each)) : null;
    if (old && free.delete(old)) holders.set(node, old);
  }
  return holders;
}

/**
 * A panel that was opened for one form must not stand open on another.
 * @param {Node} node
 */
function keyOf(node) {
  if (!(node instanceof Element)) return node.nodeName;
  const form = node instanceof HTMLDetailsElement ? node.querySelector("form") : null;
  return `${node.nodeName}#${idOf(node) || (form ? idOf(form) : "")}`;
}

/**
 * A form's `id` property would be its field of that name, if it had one.
 * @param {Element} element
 */
function idOf(element) {
  return element.getAttribute("id") ?? "";
}

/**
 * @param {Node} old
 * @param {Node} wanted
 */
function patchNode(old, wanted) {
  if (!(old instanceof Element && wanted instanceof Element)) {
    if (old.nodeValue !== wanted.nodeValue) old.nodeValue = wanted.nodeValue;
  } else if (!(old.hasAttribute("data-keep") || old.isEqualNode(wanted))) {
    if (old instanceof HTMLInputElement && wanted instanceof HTMLInputElement) followServer(old, wanted);
    patchAttributes(old, wanted);
    patchChildren(old, wanted);
  }
}

/**
 * A form that sends every change has nothing half-done to keep, so it shows what was saved.
 * @param {HTMLInputElement} old
 * @param {HTMLInputElement} wanted
 */
function followServer(old, wanted) {
  if (!old.closest("[data-instant]")) return;
  if (old.defaultChecked !== wanted.defaultChecked) old.checked = wanted.defaultChecked;
  if (old.defaultValue !== wanted.defaultValue && old !== document.activeElement)
    old.value = wanted.defaultValue;
}

/**
 * @param {Element} old
 * @param {Element} wanted
 */
function patchAttributes(old, wanted) {
  for (const name of old.getAttributeNames()) {
    if (!wanted.hasAttribute(name) && name !== "open" && name !== "aria-busy") old.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (name !== "open" && old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
}

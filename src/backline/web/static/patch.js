// Brings the page up to date in place, keeping focus, half-typed text and open panels.
//
// Elements are matched by id, and otherwise by order. So a new id means a new element: its form
// starts fresh and its entrance animation plays. An element with data-keep is left to its own script.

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
  /** @type {Map<string, ChildNode[]>} */
  const spare = new Map();
  for (const node of parent.childNodes) {
    const alike = spare.get(keyOf(node)) ?? [];
    alike.push(node);
    spare.set(keyOf(node), alike);
  }
  const pairs = [...wanted.childNodes].map((node) => ({ node, old: spare.get(keyOf(node))?.shift() }));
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

/** @param {Node} node */
function keyOf(node) {
  return node instanceof Element ? `${node.nodeName}#${node.getAttribute("id") ?? ""}` : node.nodeName;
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

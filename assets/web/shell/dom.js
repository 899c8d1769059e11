// Builds elements and keeps them up to date. Text only ever goes in as text.

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: Event) => void)>} Attributes */

/**
 * @param {string} selector A tag and its classes, such as "p.hint.small". With no tag it is a div.
 * @param {Attributes} attributes A function is the element's `onclick`, and "--name" is a CSS variable.
 * @param {Child[]} children
 */
export function element(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const made = document.createElement(tag || "div");
  if (classes.length) made.className = classes.join(" ");
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined || value === null || value === false) continue;
    if (typeof value === "function") made.onclick = value;
    else if (name.startsWith("--")) made.style.setProperty(name, String(value));
    else made.setAttribute(name, value === true ? "" : String(value));
  }
  made.append(...nodes(children));
  return made;
}

/**
 * Gives `parent` these children. Elements that are there already are changed in place, so that a tap, the
 * focus or a transition survives a message from the host.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function fill(parent, ...children) {
  const wanted = nodes(children);
  const present = [...parent.childNodes];
  for (const extra of present.slice(wanted.length)) extra.remove();
  wanted.forEach((node, index) => {
    const old = present[index];
    if (!old) parent.append(node);
    else if (!isSameThing(old, node)) old.replaceWith(node);
    else if (old instanceof Element && node instanceof Element) update(old, node);
    else if (old.nodeValue !== node.nodeValue) old.nodeValue = node.nodeValue;
  });
}

/**
 * A button for another action is another button, so a finger that is on its way down presses nothing new.
 * @param {Node} old
 * @param {Node} node
 */
function isSameThing(old, node) {
  if (old.nodeName !== node.nodeName) return false;
  if (!(old instanceof HTMLElement && node instanceof HTMLElement)) return true;
  return old.className === node.className && old.dataset.action === node.dataset.action;
}

/**
 * @param {Element} old
 * @param {Element} model
 */
function update(old, model) {
  for (const name of old.getAttributeNames()) if (!model.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of model.attributes) {
    if (old.getAttribute(name) === value) continue;
    // The Content-Security-Policy forbids the style attribute, but not the style object.
    if (name === "style" && old instanceof HTMLElement) old.style.cssText = value;
    else old.setAttribute(name, value);
  }
  if (old instanceof HTMLElement && model instanceof HTMLElement) old.onclick = model.onclick;
  fill(old, ...model.childNodes);
}

/** @param {Child[]} children */
function nodes(children) {
  return children.flatMap((child) => (!child ? [] : typeof child === "string" ? new Text(child) : child));
}

/**
 * @param {ParentNode} parent
 * @param {string} selector
 */
export function find(parent, selector) {
  const found = parent.querySelector(selector);
  if (!(found instanceof HTMLElement)) throw new Error(`The page has no ${selector}`);
  return found;
}

/** @param {string} path A file under the game's assets/. */
export function asset(path) {
  return new URL(`../../${path}`, import.meta.url).href;
}

/**
 * A picture that only decorates, since the text beside it says the same.
 * @param {string} path
 */
export function picture(path, selector = "img") {
  return element(selector, { src: asset(path), alt: "", draggable: "false" });
}

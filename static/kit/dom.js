/** @import {Child} from "./types.js" */
/** @typedef {Record<string, any> | null} Attributes */

const SVG = "http://www.w3.org/2000/svg";
export const FOCUSABLE = 'button:enabled, [tabindex="0"], a[href], input:enabled, select:enabled';

/** @type {WeakMap<Node, Record<string, (event: Event) => void>>} */
const handlers = new WeakMap();
/** @type {WeakSet<Node>} */
const kept = new WeakSet();
/** @type {WeakMap<Node, {stamp: string, draw?: () => Child}>} `draw` goes once it has been called. */
const memos = new WeakMap();
/** @type {Element | null} Had the focus, until its kept element was built into a new parent. */
let displaced = null;

/**
 * Builds an HTML element. Strings become text, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function html(tag, attributes, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function svg(tag, attributes, ...children) {
  return fill(document.createElementNS(SVG, tag), attributes, children);
}

/**
 * A part of a drawing that works as a named button, by touch, Enter or Space.
 * @param {{label: string, onpress: (event: Event) => void, [name: string]: any}} attributes
 * @param {Child[]} children
 */
export function svgButton({ label, onpress, ...rest }, ...children) {
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    if (!event.repeat) onpress(event);
  };
  const button = { role: "button", tabindex: 0, "aria-label": label, onclick: onpress, onkeydown };
  return svg("g", { ...button, ...rest }, ...children);
}

/**
 * Marks an element that you hold on to: `render` places it as it is.
 * @template {Node} T
 * @param {T} node
 */
export function keep(node) {
  kept.add(node);
  return node;
}

/**
 * Leaves it to `render` to fill an empty element, and only if `inputs` differ, as JSON, from those
 * of the element that is there. So they must hold all that the children and their handlers read.
 * @template {Element} T
 * @param {T} element
 * @param {unknown} inputs
 * @param {() => Child} draw
 */
export function memo(element, inputs, draw) {
  memos.set(element, { stamp: JSON.stringify([inputs]), draw });
  return element;
}

/** @param {Element} element */
function drawMemo(element) {
  const wanted = memos.get(element);
  if (!wanted?.draw) return;
  memos.set(element, { stamp: wanted.stamp });
  fill(/** @type {HTMLElement} */ (element), null, [wanted.draw()]);
}

/**
 * Draws every memo in something that is new to the page.
 * @param {Node} node
 */
function complete(node) {
  if (!(node instanceof Element)) return node;
  drawMemo(node);
  for (let child = node.firstElementChild; child; child = child.nextElementSibling) {
    if (!kept.has(child)) complete(child);
  }
  return node;
}

/**
 * Makes the children of `root` look like `children` by patching the elements already there, so
 * that focus, scrolling, typing and a tap in progress all survive.
 * @param {Element} root
 * @param {Child[]} children
 */
export function render(root, ...children) {
  const focused = document.activeElement;
  const hadFocus = focused !== root && root.contains(focused);
  patchChildren(root, nodes(children));
  if (root.contains(displaced)) {
    if (document.activeElement === document.body) focus(displaced);
    displaced = null;
  }
  if (!hadFocus || root.contains(document.activeElement)) return;
  const key = focused?.getAttribute("data-key");
  const same = key && root.querySelector(`[data-key="${CSS.escape(key)}"]`);
  focus(same || root.querySelector("[data-autofocus]") || root.querySelector(FOCUSABLE));
}

/** @param {Element | null | undefined} element */
export function focus(element) {
  /** @type {HTMLElement | null | undefined} */ (element)?.focus({ preventScroll: true });
  // Someone on a keyboard must see where they are. A drawing has a camera of its own.
  if (element instanceof HTMLElement && element.matches(":focus-visible")) {
    element.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
}

/**
 * @template {HTMLElement | SVGElement} T
 * @param {T} element
 * @param {Attributes | undefined} attributes
 * @param {Child[]} children
 */
function fill(element, attributes, children) {
  for (const name in attributes) {
    const value = attributes[name];
    if (value == null || (value === false && !name.startsWith("aria-"))) continue;
    if (name.startsWith("on"))
      listen(element, { ...handlers.get(element), [name.slice(2)]: value });
    else if (name === "style") {
      for (const property in value) element.style.setProperty(property, value[property]);
    } else if (name === "key") element.setAttribute("data-key", value);
    else if (Array.isArray(value)) element.setAttribute(name, value.filter(Boolean).join(" "));
    else element.setAttribute(name, value === true && !name.startsWith("aria-") ? "" : value);
  }
  const inside = nodes(children);
  if (inside.some((node) => kept.has(node) && node.contains(document.activeElement))) {
    displaced = document.activeElement;
  }
  for (const node of inside) element.appendChild(node);
  return element;
}

/**
 * @param {readonly Child[]} children
 * @param {Node[]} found
 */
function nodes(children, found = []) {
  for (const child of children) {
    if (Array.isArray(child)) nodes(child, found);
    else if (child instanceof Node) found.push(child);
    else if (child != null && child !== false && child !== "") found.push(new Text(String(child)));
  }
  return found;
}

/**
 * Several times quicker than going through `childNodes`.
 * @param {Node} parent
 */
function childrenOf(parent) {
  const children = [];
  for (let child = parent.firstChild; child; child = child.nextSibling) children.push(child);
  return children;
}

/**
 * @param {Node} element
 * @param {Record<string, (event: Event) => void>} byType
 */
function listen(element, byType) {
  handlers.set(element, byType);
  for (const type in byType) element.addEventListener(type, dispatch);
}

/** @param {Event} event */
function dispatch(event) {
  handlers.get(/** @type {Node} */ (event.currentTarget))?.[event.type]?.(event);
}

/** @param {Node} node */
function identity(node) {
  return node instanceof Element ? `${node.nodeName} ${node.getAttribute("data-key")}` : "";
}

/**
 * @param {Element} parent
 * @param {Node[]} wanted
 */
function patchChildren(parent, wanted) {
  const present = childrenOf(parent);
  const fits = (/** @type {Node} */ fresh, /** @type {number} */ place) =>
    !kept.has(fresh) &&
    !kept.has(present[place]) &&
    fresh.parentNode !== parent &&
    identity(fresh) === identity(present[place]);
  if (wanted.length === present.length && wanted.every(fits)) {
    for (const [place, fresh] of wanted.entries()) patch(present[place], fresh);
  } else rearrange(parent, present, wanted);
}

/**
 * @param {Element} parent
 * @param {ChildNode[]} present
 * @param {Node[]} wanted
 */
function rearrange(parent, present, wanted) {
  /** @type {Map<string, Node[]>} */
  const spare = new Map();
  const asTheyAre = new Set(wanted);
  for (const old of present) {
    if (kept.has(old) || asTheyAre.has(old)) continue;
    const alike = spare.get(identity(old));
    if (alike) alike.push(old);
    else spare.set(identity(old), [old]);
  }
  const result = wanted.map((fresh) => {
    const own = kept.has(fresh) || fresh.parentNode === parent;
    const old = own ? undefined : spare.get(identity(fresh))?.shift();
    return old ? patch(old, fresh) : own ? fresh : complete(fresh);
  });
  const staying = new Set(result);
  for (const old of present) if (!staying.has(old)) old.remove();
  let next = parent.firstChild;
  for (const node of result) {
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/**
 * @param {Node} old
 * @param {Node} fresh
 */
function patch(old, fresh) {
  if (!(old instanceof Element && fresh instanceof Element)) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return old;
  }
  for (const name of old.getAttributeNames()) {
    // Whether <details> is open is the reader's business.
    if (!fresh.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  }
  for (const name of fresh.getAttributeNames()) {
    const value = fresh.getAttribute(name) ?? "";
    if (old.getAttribute(name) === value) continue;
    if (name === "style") /** @type {HTMLElement} */ (old).style.cssText = value;
    else old.setAttribute(name, value);
  }
  if (old instanceof HTMLInputElement) old.checked = fresh.hasAttribute("checked");
  if (handlers.has(old) || handlers.has(fresh)) listen(old, handlers.get(fresh) ?? {});
  const stamp = memos.get(fresh)?.stamp;
  if (stamp === undefined) memos.delete(old);
  else if (stamp === memos.get(old)?.stamp) return old;
  else {
    drawMemo(fresh);
    memos.set(old, { stamp });
  }
  if (old.firstChild || fresh.firstChild) patchChildren(old, childrenOf(fresh));
  return old;
}

/**
 * Where a small square picture goes: as big as the text around it, or, given a `size`,
 * centred on `x`, `y` inside another SVG.
 * @typedef {{size?: number, x?: number, y?: number}} Place
 * @param {string} name its class
 * @param {Place} place
 */
export function placed(name, { size, x = 0, y = 0 }) {
  if (!size) return { class: `${name} html-size` };
  return { class: name, x: x - size / 2, y: y - size / 2, width: size, height: size };
}

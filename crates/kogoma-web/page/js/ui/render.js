// Makes the DOM match a tree. An element that stays is changed in place, and so keeps its focus, its scroll
// position and its animations.

import { respond } from "./events.js";

/** @import {Child, Tag, Tree, Use} from "./html.js" */

/**
 * What is in the page for one node of a tree.
 * @typedef {object} Drawn
 * @property {Tree | string | null} tree Null until it is first drawn.
 * @property {HTMLElement | SVGElement | Text} node
 * @property {Map<string, Drawn>} children
 * @property {{view: (props: unknown) => Tree, life: AbortController}} [part] A component's; its one child is its tree.
 */

const SVG = "http://www.w3.org/2000/svg";
/** The user changes these, so they are compared with the element and not with the last tree. */
const LIVE = ["value", "checked", "selected"];

const roots = /** @type {WeakMap<Element, Map<string, Drawn>>} */ (new WeakMap());
/** What has to wait until the whole tree is in the page. */
let afterwards = /** @type {(() => unknown)[]} */ ([]);

/**
 * @param {Element} parent
 * @param {Child} content
 */
export function render(parent, content) {
  const hooks = /** @type {typeof afterwards} */ ([]);
  afterwards = hooks;
  roots.set(parent, drawChildren(parent, roots.get(parent) ?? new Map(), [content]));
  for (const hook of hooks) hook();
}

/**
 * Names each child by its key or its position. One that is left out keeps its position, so the rest don't shift.
 * @param {Child[]} children
 * @param {Map<string, Tree | string>} named
 */
function name(children, path = "", named = new Map()) {
  for (const [index, child] of children.entries()) {
    if (Array.isArray(child)) name(child, `${path}${index}.`, named);
    else if (child === false || child == null) continue;
    else if (typeof child !== "object") named.set(path + index, String(child));
    else named.set(child.key === undefined || named.has(`#${child.key}`) ? path + index : `#${child.key}`, child);
  }
  return named;
}

/**
 * @param {Element} parent
 * @param {Map<string, Drawn>} before
 * @param {Child[]} children
 */
function drawChildren(parent, before, children) {
  const wanted = name(children);
  const places = /** @type {Map<string, number>} */ (new Map());
  for (const [id, drawn] of before) {
    if (suits(drawn, wanted.get(id))) places.set(id, places.size);
    else discard(drawn).remove();
  }
  const after = /** @type {Map<string, Drawn>} */ (new Map());
  let previous = /** @type {Node | null} */ (null);
  let furthest = 0;
  for (const [id, tree] of wanted) {
    const place = places.get(id) ?? -1;
    const drawn = draw(place < 0 ? undefined : before.get(id), tree, parent);
    if (place < furthest) parent.insertBefore(drawn.node, previous ? previous.nextSibling : parent.firstChild);
    else furthest = place;
    after.set(id, drawn);
    previous = drawn.node;
  }
  return after;
}

/**
 * Whether what is drawn can be changed into this.
 * @param {Drawn} drawn
 * @param {Tree | string | undefined} tree
 */
function suits({ tree: old }, tree) {
  if (typeof old !== "object" || typeof tree !== "object") return typeof old === typeof tree;
  /** @type {(tree: Tree) => unknown} */
  const kind = (tree) => ("tag" in tree ? tree.tag : tree.setup);
  return old !== null && kind(old) === kind(tree) && old.key === tree.key;
}

/** @param {Drawn} drawn */
function discard({ node, part, children }) {
  part?.life.abort();
  for (const child of children.values()) discard(child);
  return node;
}

/**
 * @param {Drawn | undefined} old
 * @param {Tree | string} tree
 * @param {Element} parent
 * @returns {Drawn}
 */
function draw(old, tree, parent) {
  if (old?.tree === tree) return old;
  if (typeof tree !== "string") return "tag" in tree ? drawTag(old, tree, parent) : drawPart(old, tree, parent);
  const node = old?.node ?? new Text();
  node.nodeValue = tree;
  return { tree, node, children: new Map() };
}

/**
 * @param {Drawn | undefined} old
 * @param {Use} use
 * @param {Element} parent
 * @returns {Drawn}
 */
function drawPart(old, use, parent) {
  const life = old?.part?.life ?? new AbortController();
  const view = old?.part?.view ?? use.setup(life.signal);
  const [before, tree] = [old?.children.get(""), view(use.props)];
  const drawn = draw(before && suits(before, tree) ? before : undefined, tree, parent);
  if (before && before.node !== drawn.node) discard(before).replaceWith(drawn.node);
  return { tree: use, node: drawn.node, children: new Map([["", drawn]]), part: { view, life } };
}

/**
 * @param {Drawn | undefined} old
 * @param {Tag} tree
 * @param {Element} parent
 * @returns {Drawn}
 */
function drawTag(old, tree, parent) {
  const { tag, props } = tree;
  const create = () =>
    tag === "svg" || parent.namespaceURI === SVG ? document.createElementNS(SVG, tag) : document.createElement(tag);
  const drawn = old ?? { tree: null, node: create(), children: new Map() };
  const element = /** @type {HTMLElement | SVGElement} */ (drawn.node);
  const before = /** @type {Tag | null} */ (drawn.tree)?.props ?? {};
  drawn.tree = tree;
  for (const name in { ...before, ...props }) {
    if (name.startsWith("on")) {
      if (props[name] && !before[name]) listenTo(drawn, name);
    } else if (props[name] !== before[name]) setAttribute(element, name, props[name]);
  }
  drawn.children = drawChildren(element, drawn.children, tree.children);
  for (const name of LIVE) if (props[name] != null) setLive(element, name, props[name], props[name] !== before[name]);
  const { after, autofocus } = props;
  if (typeof after === "function") afterwards.push(() => after(element));
  if (autofocus && !old) afterwards.push(() => element.focus({ preventScroll: true }));
  return drawn;
}

const listening = /** @type {WeakMap<Drawn, Set<string>>} */ (new WeakMap());

/**
 * One listener serves for an element's life, and calls the handler of the latest tree.
 * @param {Drawn} drawn
 * @param {string} name
 */
function listenTo(drawn, name) {
  const names = listening.get(drawn) ?? new Set();
  if (names.has(name)) return;
  listening.set(drawn, names.add(name));
  drawn.node.addEventListener(name.slice(2), (event) => {
    const handler = /** @type {Tag} */ (drawn.tree).props[name];
    if (typeof handler === "function") respond(event, () => handler(event, drawn.node));
  });
}

/**
 * @param {HTMLElement | SVGElement} element
 * @param {string} name
 * @param {unknown} value
 */
function setAttribute(element, name, value) {
  if (name === "key" || name === "after") return;
  // The page's security policy forbids the style attribute, but not this.
  if (name.startsWith("--")) element.style.setProperty(name, value == null ? null : String(value));
  else if (value == null) element.removeAttribute(name);
  else if (typeof value === "boolean" && !name.startsWith("aria-")) element.toggleAttribute(name, value);
  else element.setAttribute(name, String(value));
}

/**
 * @param {Element} element
 * @param {string} name
 * @param {unknown} value
 * @param {boolean} changed Text that is being typed gives way only to a value that the view has changed.
 */
function setLive(element, name, value, changed) {
  const typing = name === "value" && element === document.activeElement && !changed;
  if (!typing && String(Reflect.get(element, name)) !== String(value)) Reflect.set(element, name, value);
}

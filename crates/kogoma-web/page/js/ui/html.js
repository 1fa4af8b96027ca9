// A view is a function from state to a tree of these plain descriptions; render.js makes the page match it.
// Strings become text nodes, so no name or comment can become markup.

/** @typedef {{tag: string, key?: Key, props: Record<string, unknown>, children: Child[]}} Tag */
/** @typedef {{setup: (signal: AbortSignal) => (props: *) => Tree, key?: Key, props: unknown}} Use */
/** @typedef {Tag | Use} Tree */
/** @typedef {string | number} Key Tells siblings apart. Those without one are told apart by their position. */
/** @typedef {Tree | string | number | false | null | undefined | Children} Child */
/** @typedef {Child[]} Children */

/**
 * Attributes, `--custom` properties and `onevent` handlers. `after` is called each time the page has been drawn.
 * @template [E=HTMLElement]
 * @typedef {{key?: Key, after?: (element: E) => unknown}
 *   & {[K in keyof HTMLElementEventMap as `on${K}`]?: (event: HTMLElementEventMap[K], element: E) => unknown}
 *   & Record<string, unknown>} Props
 */

/**
 * An HTML element, or an SVG one inside an `svg`.
 * @template {keyof HTMLElementTagNameMap | keyof SVGElementTagNameMap} T
 * @param {T} tag
 * @param {Props<T extends keyof HTMLElementTagNameMap ? HTMLElementTagNameMap[T] : SVGElement>} [props]
 * @param {...Child} children
 * @returns {Tree}
 */
export function h(tag, props = {}, ...children) {
  return { tag, key: props.key, props, children };
}

/**
 * A part with state of its own. `setup` runs when the part appears, and gives its view.
 * @template {object} P
 * @param {(signal: AbortSignal) => (props: P) => Tree} setup Its signal is aborted when the part goes.
 * @returns {(props: P & {key?: Key}) => Tree}
 */
export function component(setup) {
  return (props) => ({ setup, key: props.key, props });
}

/** For a large tree: it is built and compared again only when one of `inputs` is no longer the same value. */
export const memo = component(() => {
  /** @type {{inputs: unknown[], tree: Tree} | undefined} */
  let kept;
  return (/** @type {{inputs: unknown[], view: () => Tree}} */ { inputs, view }) => {
    if (!kept?.inputs.every((input, index) => input === inputs[index])) kept = { inputs, tree: view() };
    return kept.tree;
  };
});

/** @param {...(string | false | null | undefined)} names */
export function classes(...names) {
  return names.filter(Boolean).join(" ");
}

/**
 * One of the embedded Twemoji pictures, as decoration.
 * @param {string} name
 */
export function art(name) {
  return h("img", { class: "art", src: `art/${name}.svg`, alt: "", draggable: "false" });
}

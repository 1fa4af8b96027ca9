// A link for another device: as a QR code, and as something to send.

import { ask } from "../core/backend.js";
import { forChild, t } from "../core/i18n.js";
import { Query } from "../core/tasks.js";
import { IS_SITE } from "../site/edition.js";
import { FAR } from "../text/far.js";
import { SHARING } from "../text/online.js";
import { button, PRIMARY, select } from "../ui/controls.js";
import { component, h } from "../ui/html.js";
import { toast } from "../ui/notices.js";
import { send } from "./server.js";

const LONGEST_CODE = 1000;

/**
 * Where other devices find this page. There may be nowhere, or one address for each network.
 * @returns {Promise<string[]>}
 */
async function reachableUrls() {
  const isLoopback = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
  if (IS_SITE || !isLoopback) return [ownUrl()];
  return send("server").then(
    ({ urls }) => urls,
    () => [],
  );
}

function ownUrl() {
  return location.origin + location.pathname;
}

/** @param {string} link */
async function copy(link) {
  // A page that comes by plain HTTP, as from a teacher's laptop, has no `clipboard`.
  const fill = (/** @type {ClipboardEvent} */ event) => {
    event.clipboardData?.setData("text/plain", link);
    event.preventDefault();
  };
  if (navigator.clipboard) await navigator.clipboard.writeText(link);
  else {
    addEventListener("copy", fill, { once: true });
    document.execCommand("copy");
  }
  toast(t(SHARING.copied));
}

/** A child is shown no address, since she could not read it. */
export const sharing = component((signal) => {
  const urls = new Query(signal, reachableUrls);
  const codes = new Query(signal, (/** @type {string} */ text, signal) => ask("qr", { text }, signal));
  let chosen = "";
  return (/** @type {{address: string, label: Phrase, plain?: boolean}} */ { address, label, plain }) => {
    const known = urls.of(null);
    if (!known) return h("div", { class: "sharing" });
    const link = (chosen || known[0] || ownUrl()) + address;
    const code = !plain && link.length <= LONGEST_CODE && codes.of(link);
    const picture =
      code &&
      h(
        "svg",
        { class: "qr", viewBox: `0 0 ${code.size} ${code.size}`, role: "img", "aria-label": t(SHARING.code) },
        h("path", { d: code.path }),
      );
    const field = h("input", { readonly: true, value: link, "aria-label": t(label), onfocus: (_, it) => it.select() });
    // It rejects when the user thinks better of it.
    const share = () => navigator.share({ url: link }).catch(() => {});
    const networks = known.map((url) => /** @type {const} */ ([url, url]));
    return h(
      "div",
      { class: "sharing", "data-link": link },
      picture,
      h(
        "div",
        { class: "stack" },
        !forChild() && h("label", { class: "field" }, h("span", {}, t(label)), field),
        h(
          "div",
          { class: "row" },
          "share" in navigator && button("link", SHARING.send, share, plain ? {} : PRIMARY),
          button("copy", SHARING.copy, () => copy(link), "share" in navigator || plain ? {} : PRIMARY),
        ),
        !forChild() &&
          known.length > 1 &&
          select(SHARING.network, networks, chosen || known[0], (url) => {
            chosen = url;
          }),
        known.length === 0 &&
          !plain &&
          h(
            "p",
            { class: "note" },
            forChild() ? t(FAR.askAdult) : [t(SHARING.onlyHere), h("code", {}, "kogoma serve --host 0.0.0.0")],
          ),
      ),
    );
  };
});

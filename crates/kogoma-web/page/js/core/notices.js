import { COMMON } from "../text/common.js";
import { h } from "../ui/html.js";
import * as notices from "../ui/notices.js";
import { fill } from "./dom.js";
import { t } from "./i18n.js";

export { complain, dismiss, toast } from "../ui/notices.js";

/**
 * @param {string} topic
 * @param {import("./dom.js").Child} content
 * @param {{alarm?: boolean, seconds?: number}} [options]
 */
export function notify(topic, content, options) {
  notices.notify(topic, h("div", { after: (element) => fill(element, content) }), options);
}

/**
 * @template T
 * @param {Promise<T>} work
 */
export async function patiently(work) {
  const timer = setTimeout(() => notify("patience", t(COMMON.searching)), 700);
  try {
    return await work;
  } finally {
    clearTimeout(timer);
    notices.dismiss("patience");
  }
}

/** @import { SaveState } from "./saving.js" */

import { card } from "../adult/widgets.js";
import { t } from "../core/i18n.js";
import { redraw } from "../core/redraw.js";
import { COMMON } from "../text/common.js";
import { OFFLINE, SAVE_FAILURES } from "../text/site.js";
import { button, PRIMARY } from "../ui/controls.js";
import { component, h } from "../ui/html.js";
import { icon } from "../ui/icons.js";
import { device } from "./device.js";
import { Saving } from "./saving.js";

const saving = new Saving(device);
saving.addEventListener("change", redraw);

function start() {
  navigator.storage?.persist?.();
  saving.start();
}

/** @param {SaveState} state */
function status({ phase, saved, total, failure }) {
  if (failure) return t(SAVE_FAILURES[failure.code], { status: failure.status ?? 0 });
  if (phase === "unknown" || phase === "failed" || (phase === "unsaved" && total === 0)) return null;
  const megabytes = Math.max(1, Math.ceil((total - saved) / 1e6));
  return [phase === "saved" && icon("check"), t(OFFLINE[phase], { megabytes })];
}

export const offlineCard = component(() => {
  saving.look();
  return () => {
    const { phase, saved, coming, total } = saving.state;
    const canCancel = saving.isUnderWay || phase === "failed";
    return card(
      OFFLINE.title,
      h("p", { class: "offline-status", role: "status" }, status(saving.state)),
      canCancel && total > 0 && h("progress", { "aria-label": t(OFFLINE.title), max: total, value: saved + coming }),
      h(
        "div",
        { class: "row" },
        phase === "unsaved" && button("download", OFFLINE.save, start, PRIMARY),
        phase === "failed" && button("download", OFFLINE.retry, start, PRIMARY),
        canCancel && button("close", COMMON.cancel, () => saving.cancel()),
      ),
      h("p", { class: "note" }, t(OFFLINE.install)),
    );
  };
});

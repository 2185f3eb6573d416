// A long request's progress, and the button that stops it.

import { t } from "../sentences.js";
import { byId } from "./dom.js";
import { button, element } from "./elements.js";

/**
 * It shows while a request waits for the engine to load, or once it proves to be long. Most are
 * answered in one round trip, for which a bar would only flash.
 * @param {import("../app").App} app
 * @param {string} id of an empty element. The button's is the same, with "-stop".
 * @param {Array<keyof import("../generated/protocol").Requests>} types
 * @param {() => void} [onStop]
 */
export function showProgress({ engine, requests, cancel }, id, types, onStop) {
  const bar = element("progress", { "aria-label": t("Progress") });
  const stop = button(`${id}-stop`, t("Stop"));
  byId(id).classList.add("progress");
  byId(id).append(bar, stop);
  stop.onclick = () => {
    cancel(...types);
    onStop?.();
  };

  function paint() {
    const request = types.map((type) => requests.value.open[type]).find(Boolean);
    const { state, share } = engine.value;
    const progress = request && (state === "ready" ? request.progress : share);
    byId(id).hidden = typeof progress !== "number";
    bar.value = progress ?? 0;
  }
  requests.watch(paint);
  engine.watch(paint);
}

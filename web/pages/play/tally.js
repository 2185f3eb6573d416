// The swaps left, in words and as a row of pips. The last five pips are the stars at stake.

import { MAX_STARS } from "../../generated/constants.js";
import { tn } from "../../sentences.js";
import { byId, setTexts, stamp } from "../../ui/dom.js";

/** @param {number} left below zero once a lost game has gone on */
export function countOf(left) {
  return left < 0
    ? tn("{count} extra swap", "{count} extra swaps", -left)
    : tn("{count} swap left", "{count} swaps left", left);
}

/** @param {{left: number, par: number} | null} tally */
export function paintTally(tally) {
  const meter = byId("meter");
  const limit = tally ? tally.par + MAX_STARS : 0;
  if (meter.children.length !== limit) {
    const pip = (/** @type {unknown} */ _, /** @type {number} */ n) =>
      n < limit - MAX_STARS ? document.createElement("i") : stamp("star");
    meter.replaceChildren(...Array.from({ length: limit }, pip));
  }
  for (const [n, pip] of [...meter.children].entries()) {
    pip.toggleAttribute("data-spent", n < limit - (tally?.left ?? 0));
  }
  setTexts({ count: tally ? countOf(tally.left) : "" });
}

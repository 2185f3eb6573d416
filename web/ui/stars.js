import { MAX_STARS } from "../generated/constants.js";
import { t } from "../sentences.js";
import { stamp } from "./dom.js";

/** @param {boolean} helped won with help or extra tries */
export function wonStar(helped) {
  const star = stamp("star");
  star.dataset.star = helped ? "helped" : "won";
  return star;
}

/**
 * @param {Element} row
 * @param {number} count
 * @param {boolean} helped
 * @returns {HTMLElement[]} the stars that were won
 */
export function paintStars(row, count, helped = false) {
  const stars = Array.from({ length: MAX_STARS }, (_, n) =>
    n < count ? wonStar(helped) : stamp("star"),
  );
  row.replaceChildren(...stars);
  row.setAttribute(
    "aria-label",
    helped
      ? t("{stars} of {most} stars, with help", { stars: count, most: MAX_STARS })
      : t("{stars} of {most} stars", { stars: count, most: MAX_STARS }),
  );
  return stars.slice(0, count);
}

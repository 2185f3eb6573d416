// Drags, taps and keys on a board in play, each ending in a pair of tiles or in nothing.

import { t } from "../sentences.js";
import { announce } from "../ui/controls.js";
import { BURST_MILLISECONDS } from "../ui/taps.js";

const LIFT_AFTER_PIXELS = 6;
// A thumb slides as it taps. A press that ends within this share of a tile's width is a tap.
const TAP_WITHIN = 0.4;
const CLICK_FOLLOWS_WITHIN = 700;

/**
 * @param {import("./board.js").Board} board
 * @param {(tiles: [number, number], dragged: boolean) => void} onSwap
 * @param {(tile: number) => void} [onPick]
 * @returns {() => void} puts back whatever is in hand
 */
export function watchGestures(board, onSwap, onPick) {
  const { element } = board;
  let picked = -1;
  /** @type {{tile: number, pointer: number, x: number, y: number, lifted: boolean} | null} */
  let press = null;
  let releasedAt = Number.NEGATIVE_INFINITY;
  /** @type {{tile: number, at: number} | null} the last tap, if it put down the tile in hand */
  let landing = null;
  let clicks = 0; // in a row, as the system counts a mouse's

  /** @param {number} tile */
  function pick(tile) {
    board.tiles[picked]?.removeAttribute("aria-pressed");
    picked = tile;
    board.hasTileInHand = tile >= 0;
    board.tiles[picked]?.setAttribute("aria-pressed", "true");
    if (tile >= 0) onPick?.(tile);
  }

  /** @param {number} target */
  function aimAt(target) {
    for (const [n, tile] of board.tiles.entries())
      tile.toggleAttribute("data-target", n === target);
  }

  function endPress() {
    if (!press) return;
    board.topOf(press.tile).style.removeProperty("translate");
    board.tiles[press.tile]?.removeAttribute("data-dragged");
    press = null;
    aimAt(-1);
  }

  function putBack() {
    pick(-1);
    endPress();
  }

  /** @param {number} tile -1 for anywhere else */
  function tap(tile) {
    const first = picked;
    pick(first < 0 && board.canMove(tile) ? tile : -1);
    if (first < 0) return;
    if (tile !== first && board.canMove(tile)) onSwap([first, tile], false);
    else announce(t("{letter} put back.", { letter: board.shown.letters.charAt(first) }));
  }

  /**
   * The rest of a double tap on a swap's second tile does not lift that tile again.
   * @param {number} tile
   * @param {boolean} isMouse
   */
  function tapByPointer(tile, isMouse) {
    const at = performance.now();
    const isRepeat =
      landing?.tile === tile && (isMouse ? clicks > 1 : at - landing.at < BURST_MILLISECONDS);
    landing = isRepeat || (picked >= 0 && picked !== tile) ? { tile, at } : null;
    if (!isRepeat) tap(tile);
  }

  /** @param {PointerEvent} event */
  function dropTarget({ clientX, clientY }) {
    const tile = board.tileOf(document.elementFromPoint(clientX, clientY));
    return tile !== press?.tile && board.canMove(tile) ? tile : -1;
  }

  element.addEventListener("pointerdown", (event) => {
    const tile = board.tileOf(event.target);
    releasedAt = Number.NEGATIVE_INFINITY;
    if (press || event.button !== 0 || !board.canMove(tile)) return;
    press = { tile, pointer: event.pointerId, x: event.clientX, y: event.clientY, lifted: false };
    board.tiles[tile]?.setPointerCapture(event.pointerId);
  });

  element.addEventListener("mousedown", ({ detail }) => {
    clicks = detail;
  });

  element.addEventListener("pointermove", (event) => {
    if (press?.pointer !== event.pointerId) return;
    const [dx, dy] = [event.clientX - press.x, event.clientY - press.y];
    if (!press.lifted && Math.hypot(dx, dy) < LIFT_AFTER_PIXELS) return;
    if (!press.lifted) onPick?.(press.tile);
    press.lifted = true;
    board.tiles[press.tile]?.toggleAttribute("data-dragged", true);
    board.topOf(press.tile).style.translate = `${dx}px ${dy}px`;
    aimAt(dropTarget(event));
  });

  element.addEventListener("pointerup", (event) => {
    releasedAt = performance.now();
    if (press?.pointer !== event.pointerId) return pick(-1);
    const { tile, x, y } = press;
    const reach = TAP_WITHIN * (board.tiles[tile]?.offsetWidth ?? 0);
    const target = dropTarget(event);
    endPress();
    const isTap = Math.hypot(event.clientX - x, event.clientY - y) < reach;
    if (isTap) return tapByPointer(tile, event.pointerType === "mouse");
    pick(-1);
    if (target >= 0) onSwap([tile, target], true);
  });

  element.addEventListener("pointercancel", endPress);

  // Enter, Space and a screen reader's activation arrive as a click with no press before it.
  document.addEventListener("click", ({ target, detail }) => {
    const tile = board.tileOf(target);
    const wasPressed = detail && performance.now() - releasedAt < CLICK_FOLLOWS_WITHIN;
    if (tile < 0 || !wasPressed) tap(tile);
  });

  addEventListener("keydown", (event) => event.key === "Escape" && putBack());
  return putBack;
}

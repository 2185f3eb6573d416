// What follows a try: how it went, sharing it, and what comes next.

import { animate, gleam } from "../../board/motion.js";
import { t, tc, tn } from "../../sentences.js";
import { announce, changes, onClicks } from "../../ui/controls.js";
import { byId, setAttribute, setShown, setTexts, stamp } from "../../ui/dom.js";
import { paintStars, wonStar } from "../../ui/stars.js";
import { measureRoom } from "./room.js";
import { sharing } from "./sharing.js";

/** @import { Ending, PlayView } from "../../generated/protocol" */

const MAKE_WAY = { delay: 200, duration: 300 };
const FIRST_STAR_AFTER = 450;
const BETWEEN_STARS = 130;

/** @param {number} milliseconds */
function nextIn(milliseconds) {
  const minutes = Math.max(1, Math.ceil(milliseconds / 60_000));
  const hours = Math.floor(minutes / 60);
  if (hours >= 48) return tn("Next in {count} day", "Next in {count} days", Math.floor(hours / 24));
  const parts = [
    hours && t("{hours} h", { hours }),
    minutes % 60 && t("{minutes} min", { minutes: minutes % 60 }),
  ];
  // Translators: the time until the next puzzle, such as "3 h 20 min".
  return t("Next in {time}", { time: parts.filter(Boolean).join(" ") });
}

/** @param {Ending} ending */
function moodOf({ perfect, stars, boards }) {
  const isSetWon = boards.length && boards.every((board) => board.stars !== null);
  if (perfect) return "perfect";
  return stars !== null || isSetWon ? "won" : "over";
}

/**
 * @param {import("../../generated/protocol").SetBoard} board
 * @param {number} n
 */
function boardLink({ route, label, current, decided, stars, helped }, n) {
  const link = stamp("set-board", {
    b: String(n + 1),
    small: decided ? String(stars ?? tc("a board of a set, in 7 letters at most", "Lost")) : "",
  });
  link.setAttribute("href", route);
  link.setAttribute("aria-label", label);
  setAttribute(link, "aria-current", current && "step");
  link.dataset.status = decided ? (stars === null ? "lost" : "won") : "new";
  if (stars !== null) link.lastElementChild?.append(wonStar(helped));
  return link;
}

/**
 * @param {import("../../app").App} app
 * @param {import("../../board/board.js").Board} board
 */
export function endingPanel(app, board) {
  const { platform, ask } = app;
  const setCard = sharing(app);
  const [areNewStars, areNewBoards] = [changes(), changes()];
  onClicks({
    "open-review": () => ask("play.look", { at: "review" }),
    "open-duel": () => ask("play.look", { at: "duel" }),
  });

  /**
   * The finished board draws back, and the result rises under it.
   * @param {number} played the board's width during play
   */
  function makeWay(played) {
    measureRoom();
    const scale = [played / board.element.offsetWidth, 1];
    animate(
      board.element,
      { scale, transformOrigin: ["top", "top"] },
      { ...MAKE_WAY, fill: "backwards" },
    );
    const rise = { opacity: [0, 1], translate: ["0 12px", "0 0"] };
    animate(byId("side"), rise, { ...MAKE_WAY, delay: 320, fill: "backwards" });
  }

  /** @param {Ending} ending */
  function celebrate({ headline, summary, stars, helped, perfect }) {
    announce(`${headline}. ${summary}`);
    for (const [n, star] of paintStars(byId("result-stars"), stars ?? 0, helped).entries()) {
      const frames = {
        scale: [2.4, 0.9, 1],
        opacity: [0, 1, 1],
        rotate: ["-50deg", "5deg", "0deg"],
      };
      const delay = FIRST_STAR_AFTER + n * BETWEEN_STARS;
      animate(star, frames, { duration: 320, delay, fill: "backwards" });
    }
    if (perfect) gleam(board, FIRST_STAR_AFTER + 4 * BETWEEN_STARS);
  }

  /**
   * @param {PlayView | null} view
   * @param {boolean} isNews the game was in play here a moment ago
   */
  return (view, isNews) => {
    const ending = view?.ending;
    const isShown = Boolean(ending && !view.review && !view.duel);
    const played = isNews && isShown ? board.element.offsetWidth : 0;
    const isLost = view?.allowed.includes("goOn");
    setShown({
      result: isShown,
      "result-carry": isShown && ending?.offersCarry,
      "open-card": ending?.card,
    });
    setAttribute(byId("play"), "data-ending", isShown && ending && moodOf(ending));
    setCard(ending?.card ?? null);
    if (!ending) return;
    const { headline, summary, stars, helped, streak, nextOn, message, mistakes, place, offer } =
      ending;
    const wait = nextOn && nextIn(platform.millisecondsUntil(nextOn));
    setTexts({
      "result-headline": headline,
      "result-summary": summary,
      "result-place": place?.text ?? "",
      "result-streak": streak,
      "result-moment": ending.moment,
      "result-next": wait ?? "",
      "maker-text": message,
      "maker-name": ending.byline,
      offer: offer?.text ?? "",
    });
    setShown({
      "result-stars": stars !== null,
      "maker-message": message,
      choice: isLost,
      "open-review": mistakes,
      "result-moment": ending.moment,
      "result-place": place,
      "open-duel": ending.canCompare && ending.words.length,
      "no-compare": ending.canCompare && !ending.words.length,
      "set-boards": ending.boards.length,
      "share-result": ending.card,
      offer,
      "offer-practice": !offer,
    });
    if (place) byId("result-place").setAttribute("href", place.route);
    if (offer) byId("offer").setAttribute("href", offer.route);
    // One step is the main one: to play on after a loss, the next board of a set, or else to share.
    for (const id of ["share-result", "offer", "offer-practice"]) {
      const isMain = id === (ending.card ? "share-result" : "offer");
      byId(id).className = `button ${isLost ? "link" : isMain ? "primary" : ""}`;
    }
    if (areNewBoards(ending.boards))
      byId("set-boards").replaceChildren(...ending.boards.map(boardLink));
    if (areNewStars([stars, helped])) paintStars(byId("result-stars"), stars ?? 0, helped);
    if (!played || view.showingFirst) return;
    makeWay(played);
    celebrate(ending);
  };
}

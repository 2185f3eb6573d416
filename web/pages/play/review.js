import { t, tc } from "../../sentences.js";
import { onClicks, setEnabled } from "../../ui/controls.js";
import { byId, setShown, setTexts } from "../../ui/dom.js";
import { paintExercise } from "../../ui/exercise.js";

/** @import { ReviewView } from "../../generated/protocol" */

/** @param {import("../../app").App} app */
export function reviewPanel({ ask }) {
  /** @type {ReviewView | null} */
  let shown = null;
  const close = () => ask("play.look", { at: "ending" });
  const step = (/** @type {number} */ by) =>
    ask("play.look", { at: "review", step: (shown?.at ?? 0) + by });

  onClicks({
    "review-back": () => step(-1),
    "review-next": () => {
      if (!shown?.exercise.answered) ask("play.attempt", { tiles: null });
      else if (shown.at + 1 < shown.count) step(1);
      else close();
    },
    "review-close": close,
  });

  /** @param {ReviewView | null} review */
  return (review) => {
    shown = review;
    setShown({ review, "review-drill": review?.drill });
    byId("play").toggleAttribute("data-reviewing", Boolean(review));
    if (!review) return;
    const { heading, at, count, exercise, drill } = review;
    const onward = at + 1 < count ? t("Next") : t("Done");
    paintExercise("review", exercise);
    setTexts({
      "review-heading": heading,
      "review-count": tc("which mistake is on show", "{number} of {total}", {
        number: at + 1,
        total: count,
      }),
      "review-next": exercise.answered ? onward : t("Show me"),
      "review-drill": drill?.text ?? "",
    });
    if (drill) byId("review-drill").setAttribute("href", drill.route);
    setEnabled({ "review-back": at > 0 });
  };
}

// Advice that is given once, to keep a record whole.

import { t } from "../../sentences.js";
import { onClicks } from "../../ui/controls.js";
import { setShown } from "../../ui/dom.js";
import { showNews } from "../../ui/news.js";

/**
 * @param {import("../../app").App} app
 * @param {(way: "in" | "out") => void} openTransfer
 */
export function adviceFor({ platform: { installAdvice, players } }, openTransfer) {
  onClicks({
    "install-copy": () => openTransfer("out"),
    "bring-games": () => openTransfer("in"),
    "bring-nothing": () => installAdvice.settle("bring"),
  });

  return {
    /** @param {number} streak */
    finished(streak) {
      if (!installAdvice.shouldInstall(streak)) return;
      installAdvice.settle("install");
      setShown({ install: true });
    },

    openedResult() {
      if (!installAdvice.shouldPaste()) return;
      installAdvice.settle("paste");
      showNews(
        t(
          "Do you play in the Home Screen app? Links open here instead. Copy this one, and paste it under Friends in the app.",
        ),
      );
    },

    /** @param {import("../../generated/protocol").View} view */
    paint: ({ hasGames }) =>
      setShown({
        bring: installAdvice.shouldBring(hasGames || players.roster.value.all.length > 1),
      }),
  };
}

// Carrying over a streak from another Waffle: "my streak was N on this date".

import { t } from "../../sentences.js";
import { onClicks, onEnter } from "../../ui/controls.js";
import { closeDialogs, Dialog } from "../../ui/dialogs.js";
import { byId, setTexts } from "../../ui/dom.js";
import { waitingFor } from "../../ui/notices.js";

/** @param {import("../../app").App} app */
export function carryDialog({ ask, engine }) {
  const dialog = new Dialog("carry");
  const days = byId("carry-days", HTMLInputElement);
  const date = byId("carry-date", HTMLInputElement);
  const say = (/** @type {string} */ text) => setTexts({ "carry-status": text });

  async function carry() {
    const wait = waitingFor(engine.value);
    say(wait && [wait, t("Your streak will then be carried over.")].join(" "));
    const options = { replaces: true, outlivesReload: true };
    const { value, refusal } = await ask("carry", { text: days.value, on: date.value }, options);
    say(value?.text ?? refusal);
  }

  onEnter(days, carry);
  onClicks({ "carry-streak": carry });
  for (const opener of document.querySelectorAll("[data-carry]")) {
    opener.addEventListener("click", () => {
      closeDialogs();
      say("");
      date.value = date.defaultValue;
      dialog.show();
    });
  }

  return {
    /** @param {import("../../generated/protocol").View} view */
    paint({ settledDate }) {
      date.defaultValue = settledDate;
    },
  };
}

// Carrying over a streak from another Waffle: "my streak was N on this date".

import { LANGUAGES } from "../../generated/constants.js";
import { t } from "../../sentences.js";
import { onClicks, onEnter } from "../../ui/controls.js";
import { closeDialogs, Dialog } from "../../ui/dialogs.js";
import { byId, setTexts } from "../../ui/dom.js";
import { waitingFor } from "../../ui/notices.js";

/** @param {import("../../app").App} app */
export function carryDialog({ ask, engine, platform }) {
  const dialog = new Dialog("carry");
  const days = byId("carry-days", HTMLInputElement);
  const date = byId("carry-date", HTMLInputElement);
  let language = "en";
  const say = (/** @type {string} */ text) => setTexts({ "carry-status": text });

  async function carry() {
    const wait = waitingFor(engine.value);
    say(wait && [wait, t("Your streak will then be carried over.")].join(" "));
    const options = { replaces: true, outlivesReload: true };
    const fields = { text: days.value, on: date.value, language };
    const { value, refusal } = await ask("carry", fields, options);
    say(value?.text ?? refusal);
  }

  onEnter(days, carry);
  onClicks({ "carry-streak": carry });
  for (const opener of document.querySelectorAll("[data-carry]")) {
    opener.addEventListener("click", () => {
      closeDialogs();
      say("");
      // Statistics gives the language and date of its figures. Otherwise they are the game's.
      language = opener.getAttribute("data-carry") || platform.router.parts()[2];
      setTexts({ "carry-language": LANGUAGES[language] ?? "" });
      date.value = opener.getAttribute("data-date") ?? date.defaultValue;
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

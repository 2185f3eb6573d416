import { t } from "../../sentences.js";
import { setTexts } from "../../ui/dom.js";

/** @type {import("../../app").Page<"problem">} */
export default function () {
  return {
    preview: () => setTexts({ "problem-text": t("There is no page at this address.") }),
    paint: (cause) => setTexts({ "problem-text": cause }),
  };
}

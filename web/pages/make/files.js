// A list that is opened, dropped, or pasted outside the box. It starts a draft of its own, so
// whatever was in the box is kept.

import { LISTS } from "../../generated/constants.js";
import { t } from "../../sentences.js";
import { changes, onClicks, onFile } from "../../ui/controls.js";
import { anyDialogIsOpen } from "../../ui/dialogs.js";
import { byId, setShown } from "../../ui/dom.js";
import { newList } from "./drafts.js";
import { isTooLarge, TOO_LARGE } from "./list-box.js";
import { options } from "./table.js";

/** @import { Maker, State } from "./state.js" */

const UNREADABLE = t("That file could not be read. Open it, copy its words and paste them here.");

/** @param {Maker} maker */
export function fileOpener({ state, say, write, openFile }) {
  const sheets = byId("make-sheet", HTMLSelectElement);
  const areNewSheets = changes();
  const isListening = () =>
    state().step === "list" && byId("make").hasAttribute("data-open") && !anyDialogIsOpen();

  /** A byte past the limit is enough for the engine to refuse it. @param {File} file */
  async function open(file) {
    const start = file.slice(0, LISTS.maxFileBytes + 1);
    const buffer = await start.arrayBuffer().catch(() => null);
    if (buffer) openFile(new Uint8Array(buffer), null);
    else say(UNREADABLE);
  }

  /**
   * @param {Event} event a paste or a drop
   * @param {DataTransfer | null} data
   */
  function receive(event, data) {
    const [file, text] = [data?.files[0], data?.getData("text") ?? ""];
    // A spreadsheet puts a picture of its cells beside their text.
    const isFile = file && !(text && file.type.startsWith("image/"));
    const isInAField = event.target instanceof HTMLTextAreaElement;
    if (!isListening() || (!isFile && (!text.trim() || isInAField))) return;
    event.preventDefault();
    if (isFile) open(file);
    else if (isTooLarge(text)) say(TOO_LARGE);
    else write(newList(text, state().list.recipe.level));
  }

  addEventListener("paste", (event) => receive(event, event.clipboardData));
  addEventListener("drop", (event) => receive(event, event.dataTransfer));
  addEventListener("dragover", (event) => isListening() && event.preventDefault());
  onFile("make-file", open);
  onClicks({ "make-open": () => byId("make-file").click() });
  sheets.onchange = () => {
    const { workbook } = state();
    if (workbook) openFile(workbook.bytes, sheets.value);
  };

  /** @type {(now: State, isOpening: boolean) => void} */
  return ({ workbook, list }, isOpening) => {
    const names = workbook?.draft === list.id ? workbook.sheets : [];
    if (areNewSheets(names)) sheets.replaceChildren(...options(names.map((name) => [name, name])));
    if (!isOpening) sheets.value = workbook?.sheet ?? "";
    setShown({ "make-sheets": names.length > 1 });
  };
}

// Hand in: a made puzzle's work as it stands, as a QR code and as a link.

import { lengthOf, oneLine } from "../../game/notes.js";
import { NOTES } from "../../generated/constants.js";
import { t } from "../../sentences.js";
import { Store } from "../../store.js";
import { onClicks, onEnter } from "../../ui/controls.js";
import { closeDialogs, copierFor, Dialog } from "../../ui/dialogs.js";
import { byId, setShown, setTexts } from "../../ui/dom.js";
import { addDialog, button, element, tickBox } from "../../ui/elements.js";
import { waitingFor } from "../../ui/notices.js";
import { codeOf } from "./code.js";

const TOO_LONG = t("This is more than a QR code can hold. Send the link instead.");
const HOW = t("Show this to your teacher's camera. You can play on, and hand in again later.");

function addControls() {
  byId("result-extras").prepend(button("result-hand-in", t("Hand in"), "link"));
  byId("copy-link").before(button("open-hand-in", t("Hand in")));
  addDialog(
    "hand-in",
    t("Hand in"),
    element(
      "div",
      { id: "hand-in-naming", class: "stack" },
      element("label", { for: "hand-in-name" }, t("What name should your teacher see?")),
      element("input", { id: "hand-in-name", type: "text", dir: "auto", autocomplete: "off" }),
      button("hand-in-named", t("Show my code"), "primary"),
    ),
    element("div", { id: "hand-in-code" }),
    element("p", { id: "hand-in-status", role: "status" }),
    element(
      "div",
      { id: "hand-in-ready", class: "stack" },
      element("p", { id: "hand-in-pupils", class: "quiet" }),
      tickBox("hand-in-all", t("Everyone on this device")),
      element(
        "div",
        { class: "row" },
        button("hand-in-next", t("Next code"), "primary"),
        button("hand-in-copy", t("Copy the link")),
      ),
    ),
  );
}

/** @param {import("../../app").App} app */
export function handInDialog({ ask, cancel, engine, platform, playing }) {
  addControls();
  const [name, all] = [
    byId("hand-in-name", HTMLInputElement),
    byId("hand-in-all", HTMLInputElement),
  ];
  const dialog = new Dialog("hand-in", () => cancel("handIn"));
  const copyLink = copierFor("hand-in-copy", platform.files.copy);
  /** `at` is the code on show, since a device with many players needs several. */
  const state = new Store({
    work: /** @type {import("../../generated/protocol").HandIn | null} */ (null),
    at: 0,
    isNaming: false,
    fault: "",
  });
  const shown = () => state.value.work?.codes[state.value.at];

  function paint() {
    const [{ work, at, isNaming, fault }, code] = [state.value, shown()];
    const svg = code && codeOf(code.link, t("The QR code that hands in this work"));
    const count = work?.codes.length ?? 0;
    const place = { number: at + 1, total: count };
    const how =
      count > 1 ? t("This is code {number} of {total}. Your teacher scans each.", place) : HOW;
    const status = code ? (svg ? how : TOO_LONG) : waitingFor(engine.value);
    byId("hand-in-code").replaceChildren(svg ?? "");
    setTexts({
      "hand-in-status": fault || status,
      "hand-in-pupils": [code?.pupils.join(" · "), work?.note].filter(Boolean).join(". "),
    });
    setShown({
      "hand-in-naming": isNaming,
      "hand-in-ready": code,
      "hand-in-all-choice": work?.others,
      "hand-in-next": count > 1,
    });
  }

  /** @param {string} [newName] */
  async function fetchCodes(newName = "") {
    const route = playing.value.game?.position.route ?? "";
    const fields = { route, everyone: all.checked, name: newName };
    const { value, refusal } = await ask("handIn", fields, { replaces: true });
    const isNaming = value?.codes.length === 0;
    state.update({ work: value, at: 0, isNaming, fault: refusal });
    if (isNaming) name.focus();
  }

  function open() {
    closeDialogs();
    [all.checked, name.value] = [true, ""];
    state.update({ work: null, isNaming: false, fault: "" });
    dialog.show();
    fetchCodes();
  }

  function takeName() {
    const most = NOTES.longest.name;
    if (!oneLine(name.value)) state.update({ fault: t("Type your name first.") });
    else if (lengthOf(name.value) <= most) fetchCodes(name.value);
    else state.update({ fault: t("A name has up to {most} characters.", { most }) });
  }

  onClicks({
    "result-hand-in": open,
    "open-hand-in": open,
    "hand-in-named": takeName,
    "hand-in-copy": () => copyLink(shown()?.link ?? ""),
    "hand-in-next": () =>
      state.update({ at: (state.value.at + 1) % (state.value.work?.codes.length ?? 1) }),
  });
  onEnter(name, takeName);
  all.addEventListener("change", () => fetchCodes());
  state.watch(paint);
  engine.watch(() => dialog.isOpen && paint());
  playing.watch(({ game }) => {
    const isMade = game?.position.route.startsWith("#/made/");
    setShown({ "result-hand-in": isMade, "open-hand-in": isMade });
  });
}

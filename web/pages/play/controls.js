// The game's buttons, and the question that some of them ask first.

import { readGameRoute } from "../../game/addresses.js";
import { SHAPES } from "../../generated/constants.js";
import { t } from "../../sentences.js";
import { changes, onClicks, radios, setEnabled } from "../../ui/controls.js";
import { askFirst, copierFor, Dialog } from "../../ui/dialogs.js";
import { byId, setShown, setTexts } from "../../ui/dom.js";

/** @import { Requests } from "../../generated/protocol" */
/** @import { State } from "./state.js" */

/** @typedef {Requests["play.press"]["fields"]["control"]} Control */

/** @type {Record<string, Control>} by id */
const BUTTONS = {
  nudge: "nudge",
  hint: "hint",
  reset: "reset",
  reveal: "reveal",
  "show-solution": "reveal",
  "go-on": "goOn",
  "review-retry": "retry",
};

/**
 * @param {import("../../app").App} app
 * @param {import("../../store.js").Store<State>} store
 */
export function playControls({ platform, engine, ask }, store) {
  const [shape, difficulty] = [radios("deal-shape"), radios("deal-difficulty")];
  const copyLink = copierFor("copy-link", platform.files.copy);
  const isNewGame = changes();

  const options = new Dialog("options");

  /** @type {(control: Control, confirmed?: number) => Promise<void>} */
  async function press(control, confirmed) {
    options.close();
    const fields = { control, name: store.value.game?.position.name ?? "", confirmed };
    const { value } = await ask("play.press", fields, { replaces: engine.value.state !== "ready" });
    if (value) askFirst({ ...value, no: t("Keep playing") }, () => press(control, value.moves));
  }

  function deal() {
    options.close();
    ask("play.deal", { shape: shape.value, difficulty: difficulty.value });
  }

  for (const [id, control] of Object.entries(BUTTONS)) onClicks({ [id]: () => press(control) });
  onClicks({
    "open-options": () => options.show(),
    "copy-link": () => copyLink(store.value.view?.link ?? ""),
    "other-try": () => ask("play.look", { at: store.value.view?.showingFirst ? "game" : "result" }),
    deal,
    "offer-practice": deal,
  });

  /** @param {State} state */
  return ({ view, game, address }) => {
    const can = (/** @type {Exclude<Control, "retry">} */ control) =>
      view?.allowed.includes(control) ?? false;
    setEnabled({
      nudge: can("nudge") || !view,
      hint: can("hint") || !view,
      reset: can("reset"),
      reveal: can("reveal"),
      deal: Boolean(view),
      "copy-link": Boolean(view),
    });
    const { state, share } = engine.value;
    const wait =
      state === "loading"
        ? t("Loading, {percent}%", { percent: Math.floor(share * 100) })
        : t("Not loaded");
    const gives = view?.nextNudge || t("Make a swap first");
    const isLimitless = view && view.position.left <= 0;
    const isWaiting = state !== "ready";
    setTexts({
      "nudge-gives": isWaiting ? wait : gives,
      "hint-costs": isWaiting ? wait : isLimitless ? t("Makes a swap") : t("Costs a swap"),
      "other-try": view?.otherTry ?? "",
    });
    const { word, language } = readGameRoute(game?.position.route ?? address ?? "");
    setShown({
      "deal-choices": word === "practice",
      "deal-shapes": language === "en",
      "open-embed": word !== "made",
      series: word !== "made",
    });
    byId("play").toggleAttribute("data-multilingual", word === "daily" || word === "practice");
    byId("play").toggleAttribute("data-made", word === "made");
    byId("deal").classList.toggle("primary", word === "practice");
    if (view && isNewGame(view.position.name)) {
      const played = Object.entries(SHAPES).find(([, { grid }]) => grid === game?.puzzle.grid);
      shape.value = played?.[0] ?? "daily";
      difficulty.value = view.difficulty;
    }
  };
}

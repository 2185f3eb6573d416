// "Paste from a chat": it adds every result in some text, or opens the one other link in it.

import { withMarks } from "../../game/addresses.js";
import { LANGUAGES, PAGE_BY_WORD } from "../../generated/constants.js";
import { t } from "../../sentences.js";
import { Store } from "../../store.js";
import { onClicks } from "../../ui/controls.js";
import { Dialog } from "../../ui/dialogs.js";
import { byId, setShown, setTexts } from "../../ui/dom.js";
import { showNews } from "../../ui/news.js";
import { waitingFor } from "../../ui/notices.js";
import { pasteBox } from "../../ui/paste-box.js";
import { showProgress } from "../../ui/progress.js";

const MAX_CHARACTERS = 2_000_000;
const WORDS = Object.keys(PAGE_BY_WORD).join("|");
const LANGUAGE = `(?:(?:${Object.keys(LANGUAGES).join("|")})/)?`;
const MARKS = String.raw`[\w%/\\-]`;
// An email may have broken a long link, so any lines after it that could be its rest come too.
const REST = String.raw`(?:\r?\n[> \t]*${MARKS}+(?=[.,)>]*[ \t]*(?:\r?\n|$))){0,60}`;
// Only the solver has options of its own, and letters beyond A to Z. Any other query is a chat's.
const SOLVER = String.raw`solver/(?:${MARKS}|\p{Lu})+(?:\?[\w=&-]+)?`;
const LINK = new RegExp(`#/(${LANGUAGE}(?:${SOLVER}|(?:${WORDS})\\b${MARKS}*${REST}))`, "gu");

/**
 * Only the links, each from its #. Nothing else of a conversation is stored, or sent to the engine.
 * @param {string} text
 */
const linksIn = (text) =>
  [...withMarks(text).matchAll(LINK)].map(([, link]) => `#/${link}`).join("\n");

/** @param {import("../../app").App} app */
export function pasteDialog(app) {
  const { ask, engine, requests, platform } = app;
  const box = pasteBox("chat-text");
  const state = new Store({
    said: "",
    offer: /** @type {import("../../generated/protocol").Offer | null} */ (null),
  });
  const dialog = new Dialog("pasting", box.clear);

  async function add() {
    const pasted = box.text();
    if (!pasted.trim() && (state.value.said || requests.value.open.results)) return;
    if (pasted.length > MAX_CHARACTERS) {
      return state.update({
        said: t("That is over 2 MB of text. Paste less at a time."),
        offer: null,
      });
    }
    const text = linksIn(pasted);
    if (!text) {
      return state.update({
        said: t("That text has no link to a puzzle or a result."),
        offer: null,
      });
    }
    box.clear();
    const [, , language] = platform.router.parts();
    const { value, refusal } = await ask("results", { text, language }, { outlivesReload: true });
    state.update({ said: value?.text ?? refusal, offer: value?.offer ?? null });
    if (!dialog.isOpen) return showNews(state.value.said);
    if (refusal && !box.text()) box.fill(text); // so that it can be tried again
    if (!value?.offer || value.text) return;
    dialog.close();
    platform.router.follow(value.offer.route);
  }

  function paint() {
    const [{ said, offer }, wait] = [state.value, waitingFor(engine.value)];
    const isOpen = requests.value.open.results;
    const waiting = wait
      ? [wait, t("The links are kept, and will be read once it has loaded.")].join(" ")
      : t("Adding…");
    setTexts({ "chat-status": isOpen ? waiting : said, "chat-open": offer?.text ?? "" });
    setShown({ "chat-open": offer && !isOpen });
    byId("chat-open").setAttribute("href", offer?.route ?? "#/daily");
  }

  for (const store of [state, engine, requests]) store.watch(paint);
  showProgress(app, "chat-progress", ["results"], () =>
    state.update({ said: t("Nothing was added.") }),
  );
  onClicks({
    "open-paste": () => {
      state.update({ said: "", offer: null });
      dialog.show();
      byId("chat-text").focus();
    },
    "chat-add": add,
  });
}

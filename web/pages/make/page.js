// The maker's page. It paints the state that state.js holds.

import { gridOf, linesThrough } from "../../game/grid.js";
import { LISTS } from "../../generated/constants.js";
import { t } from "../../sentences.js";
import { onClicks, radios, setEnabled } from "../../ui/controls.js";
import { byId, setAttribute, setShown, setTexts } from "../../ui/dom.js";
import { setTitle } from "../../ui/frame.js";
import { waitingFor } from "../../ui/notices.js";
import { showProgress } from "../../ui/progress.js";
import { boardStrip } from "./boards.js";
import { classicPanel } from "./classic.js";
import { editorStep } from "./editor.js";
import { fileOpener } from "./files.js";
import { languageControls, languageOf } from "./language.js";
import { listStep } from "./list.js";
import { madeOn, madeStep } from "./made.js";
import { makerFor, STEPS } from "./state.js";

/** @import { State } from "./state.js" */

const HEADINGS = {
  list: t("Make a puzzle"),
  edit: t("Edit"),
  made: t("Your puzzle"),
  copy: t("Open a copy?"),
};
/** @type {Record<string, string>} */
const KINDS = {
  easy: t("Most tiles start in place, and the words are listed."),
  medium: t("Like the daily, with the words listed."),
  hard: t("Few tiles start in place, and clues replace the list."),
  classic: t(
    "A few of your five-letter words (or seven, in English), starting with the first. We fill the rest.",
  ),
};
const NOTHING_LOST = t("Nothing you have typed will be lost.");
const NOT_STORED = t(
  "This draft could not be stored, as the browser's storage is full or blocked. It lasts only while this tab is open.",
);

/** @type {import("../../app").Page<"make">} */
export default function (app) {
  const { platform, engine, requests } = app;
  const maker = makerFor(app);
  const { store, state, arrive } = maker;
  const kinds = radios("make-kind");
  const [paintList, paintEditor] = [listStep(maker), editorStep(maker)];
  const [paintMade, classic] = [madeStep(platform, maker), classicPanel(maker)];
  const [paintFile, paintLanguage] = [fileOpener(maker), languageControls(maker)];
  // A tile stands for its word; a crossing, for the word across.
  const paintBoards = boardStrip((tile) => {
    const grid = state().step === "edit" && state().preview?.boards?.boards[0]?.answer.grid;
    if (grid) classic.offerChoices(linesThrough(gridOf(grid), tile)[0] ?? -1);
  });

  function paintStatus() {
    const { step, notice, refusal, isStored } = state();
    const isOpening = Boolean(requests.value.open["make.file"]);
    const isAsked = isOpening || STEPS.some((type) => requests.value.open[type]);
    paintFile(state(), isOpening);
    setEnabled({ "make-next": !isOpening });
    const wait = (isAsked || step !== "list") && waitingFor(engine.value);
    setTexts({
      "make-message": notice || (wait && `${wait} ${NOTHING_LOST}`) || refusal,
      "make-unstored": isStored ? "" : NOT_STORED,
    });
  }

  /** @type {(now: State, before: State) => void} */
  function paint(now, before) {
    if (now.address === null) return paintMade(null);
    const { step, list, edit, preview, refusal, view, face } = now;
    const [made, editing] = [madeOn(now), step === "edit" ? edit : null];
    const [shown, linked] = [made ?? (editing && preview?.boards), step === "copy" && view?.linked];
    const heading = made?.heading ?? HEADINGS[step];
    const { style, level } = (editing ?? list).recipe;
    const kind = style === "classic" ? style : level;
    setTitle(heading);
    byId("make").dataset.step = step;
    byId("make").toggleAttribute("data-refused", Boolean(editing && refusal));
    kinds.value = kind;
    setTexts({
      "make-heading": heading,
      "make-summary":
        made?.detail ??
        ((editing && !refusal && (preview?.boards?.summary ?? t("Laying out the words…"))) || ""),
      "make-warnings": shown?.warnings.join(" ") ?? "",
      "make-kind-about": KINDS[kind] ?? "",
      "make-face": face === "answer" ? t("Show the start") : t("Show the answers"),
      "make-copy-title": linked ? linked.heading : "",
    });
    setAttribute(byId("make-copy-play"), "href", linked ? linked.play : "#/make");
    setShown({
      "make-list": step === "list",
      "make-kept": step === "list",
      "make-preview": made || (editing && (preview?.boards || !refusal)),
      "make-again": editing,
      "make-kinds": (step === "list" && !now.reading?.question) || editing,
      "make-edit": editing,
      "make-list-buttons": step === "list",
      "make-edit-buttons": editing,
      "make-done": made,
      "made-results": made,
      "make-copy": linked,
    });
    if (step === "list") paintList(now);
    else setShown({ "make-greet": false, "make-greeting": false });
    if (editing) paintEditor(now, editing);
    if (editing) classic.paint(preview?.boards?.words ?? [], editing.recipe, languageOf(now));
    paintLanguage(now);
    paintBoards(shown?.boards ?? [], face);
    paintMade(now);
    paintStatus();
    if (before.address !== null && before.step !== step) {
      scrollTo(0, 0);
      byId("make-heading").focus({ preventScroll: true });
      const mustChoose = editing && editing.recipe.rows.length > LISTS.maxWords;
      if (mustChoose) byId("make-ticked").scrollIntoView();
    }
  }

  kinds.onChange(() => {
    const { value } = kinds;
    maker.revise(() =>
      value === "classic" ? { style: value } : { style: "crossword", level: value },
    );
  });
  onClicks({
    "make-face": () => store.update({ face: state().face === "answer" ? "start" : "answer" }),
  });
  showProgress(app, "make-progress", [...STEPS, "make.file"], maker.catchUp);
  showProgress(app, "make-read-progress", ["make.read"], maker.stopReading);
  store.watch(paint);
  requests.watch(paintStatus);
  engine.watch((status) => store.update(status.state === "ready" ? {} : { view: null }));

  return {
    preview: arrive,

    paint(view) {
      store.update({ view });
      arrive();
    },

    leave: () => store.update({ address: null, view: null }),
  };
}

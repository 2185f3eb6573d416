// The first step: a list is given, and shown as it was read. Drafts and puzzles are listed below.

import { NOTES } from "../../generated/constants.js";
import { locale, t } from "../../sentences.js";
import { changes, onClicks } from "../../ui/controls.js";
import { byId, setShown, setTexts, stamp } from "../../ui/dom.js";
import { hasNotes, isBlank, newList, routeOf, undecided } from "./drafts.js";
import { lineField } from "./fields.js";
import { languageOf } from "./language.js";
import { listBox } from "./list-box.js";
import { listTable } from "./table.js";

/** @import { Overrules } from "../../generated/protocol" */
/** @import { Draft } from "./drafts.js" */
/** @import { Maker, State } from "./state.js" */

const SHOWN_OF_A_DRAFT = 40;
// Translators: a sample list, which must make a puzzle as it is. Choose your own words, of 2 to 15
// letters, with five in the first so that it suits a classic waffle. Keep three lines of up to
// 32 characters, with " - " before each clue. A clue must not hold its word.
const SAMPLE = t("harbour - Where boats shelter\ntide - It comes in twice a day\nlighthouse");
const UNREAD = { table: null, question: null, sections: [] };

/** @type {(route: string, heading: string, detail: string) => HTMLElement} */
function listed(route, heading, detail) {
  const link = stamp("made", { b: heading, small: detail });
  link.setAttribute("href", route);
  return link;
}

/** @param {Draft} draft */
function draftRow(draft) {
  const words = (draft.recipe.rows.map(({ word }) => word).join(", ") || draft.text).trim();
  const start = words.slice(0, SHOWN_OF_A_DRAFT) + (words.length > SHOWN_OF_A_DRAFT ? "…" : "");
  const unmade = draft.kind === "list" ? t("A list") : t("A new puzzle");
  const what = draft.kind === "edit" && draft.replaces ? t("Changes to a puzzle") : unmade;
  const when = new Date(draft.at).toLocaleString(locale(), {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const heading = draft.recipe.title.slice(0, SHOWN_OF_A_DRAFT) || start;
  return listed(routeOf(draft), heading || what, draft.at ? `${what} · ${when}` : what);
}

/** @type {(heading: string, detail: string, action: () => void) => HTMLElement} */
function choice(heading, detail, action) {
  const button = stamp("section", { b: heading, small: detail });
  button.onclick = action;
  return button;
}

/** @param {Maker} maker */
export function listStep({ state, say, write, revise, make, confirm, discard }) {
  const [areNewChoices, areNewDrafts, isNewShelf] = [changes(), changes(), changes()];
  const box = listBox("make-text", takeText, say);
  const paintTable = listTable(() => state().list.overrules, overrule);
  const message = lineField(byId("make-greeting"), NOTES.longest.message, (text) =>
    revise(() => ({ message: text })),
  );
  box.area.placeholder = SAMPLE;

  /** @type {(text: string, isAnother: boolean) => void} */
  function takeText(text, isAnother) {
    const changed = { ...state().list, text, finished: false };
    if (isAnother) write(undecided(changed), { reading: null, workbook: null });
    else write(changed);
  }

  /** @param {Overrules} overrules */
  function overrule(overrules) {
    write({ ...state().list, overrules, finished: false });
  }

  /** @param {number | null} section */
  const makeIfSound = (section) =>
    message.area.hasAttribute("data-over") ? message.area.focus() : make(section);

  function clear() {
    discard(state().list);
    write(newList());
    box.area.focus();
  }

  onClicks({
    "make-next": () => makeIfSound(null),
    "make-greet"() {
      setShown({ "make-greeting": true, "make-greet": false });
      message.area.focus();
      message.area.scrollIntoView({ block: "center" });
    },
    "make-clear": () =>
      state().list.finished ? clear() : confirm(t("Clear this list?"), t("Clear"), clear),
  });

  /** @param {State} now */
  return (now) => {
    const { list, reading, drafts, view } = now;
    const { table, question, sections } = reading ?? UNREAD;
    const mustChoose = Boolean(question || sections.length);
    const hasMessage = list.recipe.message || document.activeElement === message.area;
    box.show(list.text);
    message.show(list.recipe.message);
    paintTable(table, languageOf(now));
    byId("make").toggleAttribute("data-choosing", mustChoose);
    const unfinished = drafts.filter(({ id, finished }) => !finished && id !== list.id);
    const shelf = view?.shelf ?? [];
    const next = hasNotes(list) ? t("Carry on") : t("Make the puzzle");
    setTexts({
      "make-read": reading?.summary ?? "",
      "make-cautions": reading?.cautions.join(" ") ?? "",
      "make-which": question?.text ?? t("Which shall we use?"),
      "make-next": reading?.isLink ? t("Open a copy") : next,
    });
    const wasOnAction = byId("make-list-buttons").contains(document.activeElement);
    setShown({
      "make-next": !mustChoose,
      "make-choosing": mustChoose,
      "make-greeting": hasMessage,
      "make-greet": table && !hasMessage,
      "make-clear": !isBlank(list),
      "make-drafts": unfinished.length,
      "make-shelf": shelf.length,
    });
    if (areNewChoices([question, sections])) {
      const rivals = question?.rivals.map(({ heading, detail, overrules }) =>
        choice(heading, detail, () => overrule(overrules)),
      );
      const parts = sections.map(({ heading, detail, index }) =>
        choice(heading, detail, () => makeIfSound(index)),
      );
      byId("make-sections").replaceChildren(...(rivals ?? parts));
      if (wasOnAction) byId(mustChoose ? "make-which" : "make-next").focus();
    }
    if (areNewDrafts(unfinished.map(({ id, at }) => [id, at]))) {
      byId("make-draft-list").replaceChildren(...unfinished.map(draftRow));
    }
    if (isNewShelf(shelf)) {
      const rows = shelf.map(({ id, heading, detail }) => listed(`#/make/${id}`, heading, detail));
      byId("made-list").replaceChildren(...rows);
    }
  };
}

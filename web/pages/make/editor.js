// The editor: a puzzle's words, style and notes. Its boards follow each change.

import { LISTS, NOTES } from "../../generated/constants.js";
import { t, tn } from "../../sentences.js";
import { onClicks, radios } from "../../ui/controls.js";
import { byId, setShown, setTexts, stamp } from "../../ui/dom.js";
import { lineField } from "./fields.js";
import { languageOf } from "./language.js";
import { listBox } from "./list-box.js";
import { wordRows } from "./rows.js";

/** @import { EditDraft } from "./drafts.js" */
/** @import { Maker, State } from "./state.js" */

const NOTE_LABELS = /** @type {const} */ ([
  // Translators: this label, Byline and Message have room for about 10 letters.
  ["title", t("Title"), ""],
  ["byline", t("Byline"), t("Who it is from")],
  ["message", t("Message"), t("Shown on winning")],
]);

/** @param {Maker} maker */
export function editorStep({
  state,
  say,
  write,
  revise,
  add,
  save,
  dealAgain,
  confirm,
  discard,
  follow,
}) {
  const shape = radios("make-shape");
  const more = listBox("make-more", takeMore, say);
  const accents = byId("make-accents", HTMLInputElement);
  const paintRows = wordRows((n, changed) =>
    revise(({ rows }) => ({
      rows: rows.map((row, at) => (at === n ? { ...row, ...changed } : row)),
    })),
  );
  const notes = NOTE_LABELS.map(([name, label, hint]) => {
    const box = stamp("field", { label });
    const field = lineField(box, NOTES.longest[name], (text) => revise(() => ({ [name]: text })));
    Object.assign(field.area, { id: `note-${name}`, placeholder: hint });
    box.querySelector("label")?.setAttribute("for", field.area.id);
    byId("make-fields").append(box);
    return { name, field };
  });

  /** @param {string} text */
  function takeMore(text) {
    const { edit } = state();
    if (edit) write({ ...edit, text, finished: false });
  }

  function saveIfSound() {
    const fault = /** @type {HTMLElement | null} */ (
      byId("make-edit").querySelector("[data-over]:not(.unticked *)")
    );
    if (fault) return fault.focus();
    save();
  }

  /** @param {EditDraft} edit */
  function leave(edit) {
    const isOnShelf = state().view?.shelf.some(({ id }) => id === edit.replaces);
    discard(edit);
    follow(isOnShelf ? `#/make/${edit.replaces}` : "#/make", true);
  }

  shape.onChange(() => revise(() => ({ shape: shape.value })));
  accents.onchange = () => revise(() => ({ dropAccents: accents.checked }));
  onClicks({
    "make-save": saveIfSound,
    "make-add": () => (more.area.value.trim() ? add() : more.area.focus()),
    "make-again": () => dealAgain(""),
    "make-tick": () =>
      revise((recipe) => {
        const most = recipe.rows.some(({ ticked }) => ticked) ? 0 : LISTS.maxWords;
        return { rows: recipe.rows.map((row, n) => ({ ...row, ticked: n < most })) };
      }),
    "make-discard"() {
      const { edit } = state();
      if (!edit) return;
      const question = edit.replaces ? t("Discard your changes?") : t("Discard this draft?");
      if (edit.finished) leave(edit);
      else confirm(question, t("Discard"), () => leave(edit));
    },
  });

  /**
   * @param {State} now
   * @param {EditDraft} edit
   */
  return (now, { recipe, text, finished, replaces }) => {
    const classic = recipe.style === "classic";
    const ticked = recipe.rows.filter((row) => row.ticked).length;
    const tickAll =
      recipe.rows.length > LISTS.maxWords
        ? t("Tick the first {most}", { most: LISTS.maxWords })
        : t("Tick all");
    shape.value = recipe.shape || (now.preview?.boards?.shape ?? "");
    accents.checked = recipe.dropAccents;
    more.show(text);
    paintRows(recipe.rows, now.preview?.leftOut ?? [], languageOf(now));
    for (const { name, field } of notes) field.show(recipe[name]);
    setTexts({
      "make-ticked": tn("{count} of {all} ticked", "{count} of {all} ticked", ticked, {
        all: recipe.rows.length,
      }),
      "make-tick": ticked ? t("Untick all") : tickAll,
      "make-again": classic ? t("Deal again") : t("Another layout"),
      "make-discard": finished ? t("Cancel") : t("Discard"),
    });
    setShown({
      "make-relinks": replaces,
      "make-classic": classic,
      "make-shapes": !now.preview?.isForeign,
      "make-one-shape": now.preview?.isForeign,
      "make-accents-choice": !classic && now.preview?.hasAccents,
    });
  };
}

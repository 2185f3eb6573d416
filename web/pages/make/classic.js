// A classic waffle's words: each can be kept or replaced, and those that we added can have clues.

import { NOTES } from "../../generated/constants.js";
import { t, tc } from "../../sentences.js";
import { changes } from "../../ui/controls.js";
import { Dialog } from "../../ui/dialogs.js";
import { byId, setShown, setTexts, stamp } from "../../ui/dom.js";
import { lineField } from "./fields.js";

/** @import { GridWord, Recipe } from "../../generated/protocol" */
/** @import { Maker } from "./state.js" */

/** @param {GridWord} chosen */
function replacing({ own, others }) {
  if (own) return t("It is one of your words. To take it out, untick it in your list.");
  return others.length
    ? t("These fit without changing any other word.")
    : t("No other everyday word fits its crossings.");
}

/** @param {Maker} maker */
export function classicPanel({ state, dealAgain, replaceWord, revise }) {
  const choices = new Dialog("make-word");
  const [areNewChips, areNewFillers] = [changes(), changes()];
  /** @type {HTMLElement[]} */
  let chips = [];
  /** @type {Map<string, ReturnType<typeof lineField>>} */
  const clues = new Map();

  /** @param {string} word */
  const toggleKept = (word) =>
    revise(({ dealt }) => {
      const others = dealt.kept.filter((each) => each !== word);
      return { dealt: { ...dealt, kept: dealt.kept.includes(word) ? others : [...others, word] } };
    });

  /** @param {number} line */
  function offerChoices(line) {
    const { preview, edit } = state();
    const chosen = preview?.boards?.words[line];
    if (!chosen) return;
    const { word, own, others } = chosen;
    /** @type {(button: HTMLElement, action: () => void) => HTMLElement} */
    const closing = (button, action) => {
      button.onclick = () => {
        choices.close();
        action();
      };
      return button;
    };
    setTexts({
      "make-word-heading": word,
      // Translators: a place is such as "row 1".
      "make-word-about": t("Its place: {place}. A kept word stays there when you deal again.", {
        place: chosen.line,
      }),
      "make-keep": edit?.recipe.dealt.kept.includes(word)
        ? tc("a word", "Stop keeping it")
        : tc("a word", "Keep it"),
      "make-others-text": replacing(chosen),
    });
    setShown({ "make-without": !own, "make-others": others.length });
    closing(byId("make-keep"), () => toggleKept(word));
    closing(byId("make-without"), () => dealAgain(word));
    byId("make-others").replaceChildren(
      ...others.map((other) =>
        closing(stamp("button", { "": other }), () => replaceWord(line, other)),
      ),
    );
    choices.show();
  }

  /**
   * The buttons are reused, so that the focus stays where it is.
   * @param {GridWord[]} words
   * @param {string[]} kept
   * @param {string} language
   */
  function paintChips(words, kept, language) {
    if (chips.length !== words.length) {
      chips = words.map(() => stamp("chip"));
      byId("make-chips").replaceChildren(...chips);
      byId("make-chips").style.setProperty("--a-row", String(Math.ceil(words.length / 2) || 1));
    }
    for (const [line, { word, own }] of words.entries()) {
      const [chip, isKept] = [/** @type {HTMLElement} */ (chips[line]), kept.includes(word)];
      // Translators: both go below a word, in about 14 letters together.
      const marks = [own && tc("a word", "yours"), isKept && tc("a word", "kept")]
        .filter(Boolean)
        .join(", ");
      chip.replaceChildren(...stamp("chip", { b: word, small: marks }).children);
      chip.firstElementChild?.setAttribute("lang", language);
      chip.toggleAttribute("data-own", own);
      chip.toggleAttribute("data-kept", isKept);
      chip.onclick = () => offerChoices(line);
    }
  }

  /** @param {string} word */
  function clueBox(word) {
    const box = stamp("field", { label: word });
    const field = lineField(box, NOTES.longest.clue, (clue) =>
      revise(({ fillerClues }) => ({ fillerClues: { ...fillerClues, [word]: clue } })),
    );
    field.area.id = `clue-${word}`;
    Object.assign(box.querySelector("label") ?? {}, { htmlFor: field.area.id, translate: false });
    clues.set(word, field);
    return box;
  }

  return {
    offerChoices,

    /**
     * @param {GridWord[]} words
     * @param {Recipe} recipe
     * @param {string} language
     */
    paint(words, { dealt, fillerClues }, language) {
      for (const id of ["make-word-heading", "make-others"]) byId(id).lang = language;
      const fillers = words.flatMap(({ word, own }) => (own ? [] : word));
      if (areNewChips([words, dealt.kept, language])) paintChips(words, dealt.kept, language);
      if (areNewFillers(fillers)) {
        clues.clear();
        byId("make-clues").replaceChildren(...fillers.map(clueBox));
      }
      for (const [word, field] of clues) field.show(fillerClues[word] ?? "");
      setShown({ "make-fillers": fillers.length, "make-grid-words": words.length });
    },
  };
}

// The solver's fields and editable board: gestures become changes, and the draft is painted.
// Typing does not rewrite the field, so keyboards that compose words are left undisturbed.

import { Board } from "../../board/board.js";
import { EXAMPLES, LANGUAGES, OWN_LETTERS, SHAPES } from "../../generated/constants.js";
import { t } from "../../sentences.js";
import { Store } from "../../store.js";
import { moveByArrows } from "../../ui/arrows.js";
import { announce, changes, onClicks, onEnter, radios, setEnabled } from "../../ui/controls.js";
import { byId, setShown, setTexts, stamp } from "../../ui/dom.js";
import * as drafts from "./draft.js";
import { mismatchIn } from "./languages.js";
import { amended, edited, isEmpty, newBoard, pasted, questionIn, undone } from "./state.js";
import { fieldText, MIN_BOARD_LENGTH, typed } from "./typing.js";

/** @import { Marks } from "../../generated/protocol" */
/** @import { State } from "./state.js" */

const TAP_ORDER = `${drafts.NO_COLOUR}ygx`;
const COLOUR_BY_KEY = new Map(Object.entries({ 0: drafts.NO_COLOUR, 1: "x", 2: "y", 3: "g" }));

/** @type {(state: State, tap: string) => string} */
function promptFor({ draft, unread, language }, tap) {
  const { letters, colours } = drafts.entryOf(draft);
  // Translators: one line, so at most 40 letters.
  if (unread.length && !draft.text) return t("Waiting to read your board");
  if (`${letters} ${colours}` === EXAMPLES[language]) {
    // Translators: one line, so at most 40 letters.
    return t("An example. Press New board for yours");
  }
  // Translators: one line, so at most 40 letters.
  if (drafts.countOf(draft.text) > letters.length) return t("There are more letters than tiles");
  // Translators: one line, so at most 40 letters.
  if (!drafts.isFull(draft)) return t("Type or paste the letters, row by row");
  // Translators: one line, so at most 40 letters.
  if (tap === "colour") return t("Solve now, or tap tiles to add colours");
  // Translators: one line, so at most 40 letters.
  return t("Tap a tile to change its letter");
}

/**
 * @param {Store<State>} state
 * @param {() => void} solve
 * @param {(language: string) => void} useLanguage
 */
export function editor(state, solve, useLanguage) {
  const field = byId("entry-text", HTMLInputElement);
  const ownLetters = byId("own-letters");
  const [isNewLanguage, areNewOffers] = [changes(), changes()];
  const left = byId("swaps-left", HTMLInputElement);
  const board = new Board(byId("entry-board"), "edit", { tap: tapTile });
  const [shape, tap] = [radios("entry-shape"), radios("entry-tap")];
  // The next key replaces the letter of the `selected` tile. `caret` is the tile at the field's
  // caret. Either may be -1. `strayKey` was pressed on a tile, which cannot hold it.
  const cursor = new Store({ selected: -1, caret: -1, isComposing: false, strayKey: "" });
  // Set from a dead key at a selected tile until its letter comes. The field is then left alone.
  let awaitsLetter = false;
  const draft = () => state.value.draft;
  const selectedTile = () => Math.min(cursor.value.selected, drafts.tilesIn(draft().shape) - 1);
  const caret = () => drafts.lettersIn(field.value.slice(0, field.selectionStart ?? 0)).length;

  /** @type {(next: State["draft"], typingIn?: string) => void} */
  const edit = (next, typingIn) => state.update(edited(state.value, next, typingIn));

  /** @type {(at: number, colour: string) => void} */
  function setColour(at, colour) {
    // The tile that was asked about may take several taps, and the answer follows each.
    const [next, run] = [drafts.withColour(draft(), at, colour), `tile ${at}`];
    const isReply = questionIn(state.value)?.tile === at || state.value.typingIn === run;
    state.update(isReply ? amended(state.value, next, run) : edited(state.value, next));
    announce(board.describe(at));
  }

  /** @param {string} colour of the tile that was asked about */
  function reply(colour) {
    const question = questionIn(state.value);
    if (!question) return;
    changeAndMoveOn(amended(state.value, drafts.withColour(draft(), question.tile, colour)));
  }

  /** @param {number} tile */
  function tapTile(tile) {
    if (tap.value === "colour") {
      const turn = TAP_ORDER.indexOf(board.shown.colours.charAt(tile)) + 1;
      return setColour(tile, TAP_ORDER.charAt(turn % TAP_ORDER.length));
    }
    select(tile);
  }

  /** @param {number} tile */
  function select(tile) {
    field.focus({ preventScroll: true });
    cursor.update({ selected: tile, isComposing: false });
  }

  /** As its key would, at the tile or the caret that has the focus. @param {string} letter */
  function typeLetter(letter) {
    const at = board.tileOf(document.activeElement);
    if (at >= 0) {
      edit(drafts.withLetters(draft(), at, letter));
      return board.tiles[at + 1]?.focus();
    }
    field.focus({ preventScroll: true });
    field.setRangeText(letter, field.selectionStart ?? 0, field.selectionEnd ?? 0, "end");
    takeText({ text: field.value, data: letter, isComposing: false });
  }
  ownLetters.addEventListener("mousedown", (event) => event.preventDefault()); // keeps the focus
  moveByArrows(ownLetters, () => ownLetters.children.length);

  /** @param {Parameters<typeof typed>[2]} change to the field */
  function takeText(change) {
    const [next, selected] = typed(draft(), selectedTile(), change);
    // Both change before either is painted, or the field would be rewritten in between.
    const staysOnTile = change.isComposing && selected === selectedTile();
    cursor.value = { ...cursor.value, selected, isComposing: staysOnTile };
    edit(next, "text");
    cursor.update({ caret: caret() });
  }

  board.element.addEventListener("keydown", (event) => {
    const [at, { key }] = [board.tileOf(event.target), event];
    const colour = COLOUR_BY_KEY.get(key);
    if (key === "Dead") return select(at); // only a field can put the accent on the next letter
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (colour) setColour(at, colour);
    else if (key === "Backspace" || key === "Delete") edit(drafts.withLetters(draft(), at, " "));
    else if ([...key].length > 1 || !key.match(drafts.PLACE)) return;
    else if (drafts.foreignIn(key)) return cursor.update({ strayKey: key });
    else edit(drafts.withLetters(draft(), at, drafts.lettersIn(key)));
    event.preventDefault();
    if (key !== "Delete") board.tiles[at + (key === "Backspace" ? -1 : 1)]?.focus();
  });

  // What a keyboard is putting in, and the word that it was building. The first is taken before the
  // field has it, as the field drops line breaks.
  let [data, composed] = ["", ""];
  field.addEventListener("beforeinput", (event) => {
    data = event.data ?? "";
  });
  field.addEventListener("compositionstart", (event) => {
    composed = event.data;
  });
  field.addEventListener("input", (event) => {
    const { isComposing = false, inputType = "" } = /** @type {InputEvent} */ (event);
    const isComposed = inputType.includes("Composition");
    // A keyboard's own clipboard sends no paste event, only a board's worth of text at once.
    const isPaste = data.length - (isComposed ? composed.length : 0) >= MIN_BOARD_LENGTH;
    const change = { text: field.value, data, isComposing: isComposing && !awaitsLetter };
    awaitsLetter = isComposing && selectedTile() >= 0 && Boolean(data) && !drafts.lettersIn(data);
    [data, composed] = ["", isComposed ? data : ""];
    if (isPaste) state.update(pasted(state.value, change.data));
    else if (!awaitsLetter) takeText(change);
  });
  field.addEventListener("compositionend", () => {
    if (!awaitsLetter) return;
    awaitsLetter = false;
    paint();
  });
  field.addEventListener("blur", () => cursor.update({ selected: -1, caret: -1 }));
  field.addEventListener("pointerdown", () => cursor.update({ selected: -1 }));
  field.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
    if (ctrlKey || metaKey || /^(Arrow|Home|End)/.test(key)) cursor.update({ selected: -1 });
  });
  for (const type of ["focus", "keyup", "click"]) {
    field.addEventListener(type, () => cursor.update({ caret: caret() }));
  }

  onEnter(field, solve);
  onEnter(left, solve);
  // The key has moved the focus, and must not go on to press whatever has it now.
  for (const each of [field, left]) {
    each.addEventListener("keydown", (event) => event.key === "Enter" && event.preventDefault());
  }
  left.addEventListener("input", () => {
    state.update(amended(state.value, { ...draft(), left: left.value }, "left"));
  });
  shape.onChange(() => edit({ ...draft(), shape: shape.value }));
  tap.onChange(paint);

  /** For a button that goes once it has been pressed. @param {Partial<State>} change */
  function changeAndMoveOn(change) {
    byId("solve").focus({ preventScroll: true });
    state.update(change);
  }
  onClicks({
    "new-board": () => {
      state.update(newBoard(state.value));
      field.focus();
    },
    "reply-green": () => reply("g"),
    "reply-yellow": () => reply("y"),
    "reply-grey": () => reply("x"),
    "entry-undo": () => state.update(undone(state.value)),
    "last-board": () => changeAndMoveOn(undone(state.value)),
    "entry-example": () =>
      changeAndMoveOn(pasted(state.value, EXAMPLES[state.value.language] ?? "")),
    "keep-cleared": () =>
      changeAndMoveOn(amended(state.value, state.value.cleared?.restored ?? draft())),
  });

  /** @param {string} language */
  function paintLanguage(language) {
    if (!isNewLanguage(language)) return;
    const keys = [...(OWN_LETTERS[language] ?? "")].map((letter, n) => {
      const key = stamp("own-letter", { "": letter });
      key.lang = language;
      key.tabIndex = n ? -1 : 0;
      key.onclick = () => typeLetter(letter);
      return key;
    });
    field.lang = language;
    ownLetters.replaceChildren(...keys);
    setShown({ "own-letters": keys.length });
    byId("solver").toggleAttribute("data-own-letters", keys.length > 0);
  }

  /** @param {string[]} languages that the board would suit */
  function paintOffers(languages) {
    if (!areNewOffers(languages)) return;
    const offers = languages.map((code) => {
      // Translators: the language is given by its own name, such as Deutsch.
      const label = t("Change to {language}", { language: LANGUAGES[code] ?? "" });
      const button = stamp("button", { "": label });
      button.onclick = () => {
        (drafts.isFull(draft()) ? byId("solve") : field).focus({ preventScroll: true });
        useLanguage(code);
      };
      return button;
    });
    byId("other-languages").replaceChildren(...offers);
  }

  function paint() {
    const { draft, history, solved, grid, language } = state.value;
    const { letters, colours, doubtful } = drafts.entryOf(draft);
    const { isComposing, strayKey, caret } = cursor.value;
    const selected = selectedTile();
    const text = fieldText(draft, selected);
    if (field.value !== text && !awaitsLetter) field.value = text;
    if (left.value !== draft.left) left.value = draft.left;
    shape.value = draft.shape;
    const place = [...text.matchAll(drafts.PLACE)][selected];
    if (place && !isComposing && !awaitsLetter)
      field.setSelectionRange(place.index, place.index + place[0].length);
    /** @type {Marks} */
    const marks = { [place ? selected : caret]: "caret", ...solved?.candidates[grid]?.marks };
    for (const tile of doubtful) marks[tile] = "doubt";
    board.paint({ grid: SHAPES[draft.shape]?.grid ?? "", letters, colours, marks, language });

    const mismatch = mismatchIn(state.value, strayKey);
    paintLanguage(language);
    paintOffers(mismatch?.languages ?? []);
    const given = drafts.lettersIn(text).slice(0, drafts.countOf(text)).replaceAll(" ", "");
    const question = questionIn(state.value);
    setTexts({
      "question-text": question?.text ?? "",
      "entry-prompt": promptFor(state.value, tap.value),
      // Translators: how many letters have been typed, as in "7 of 21".
      "entry-count": t("{typed} of {size}", { typed: given.length, size: letters.length }),
      "entry-message": mismatch?.message ?? "",
    });
    const [last, isNew] = [history.at(-1), isEmpty(state.value)];
    const offersLast = isNew && last && !isEmpty(last);
    setShown({
      question,
      mismatch,
      "new-board": !isNew,
      "entry-undo": !isNew,
      "last-board": offersLast,
      "entry-example": isNew && !offersLast,
    });
    setEnabled({ "entry-undo": Boolean(last) });
  }
  cursor.watch(paint);
  state.watch(() => cursor.update({ strayKey: "" }));
}

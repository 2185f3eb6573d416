// The solver page's one state, and what each thing that the player does makes of it. Pure.

import { routeIn } from "../../game/addresses.js";
import { blank, entryOf, hasColours, isBlank, isFull, overflows, previewOf } from "./draft.js";

/** @import { BoardDraft, UnreadPaste, PastesRead, Solved } from "../../generated/protocol" */
/** @import { Attachment } from "../../platform/types" */

/**
 * @typedef {object} Input all that Undo brings back
 * @property {BoardDraft} draft
 * @property {UnreadPaste[]} unread pastes that the engine has yet to read, oldest first
 *
 * @typedef {object} Rest
 * @property {string} language of the words, as the address has it
 * @property {Input[]} history for Undo, oldest first
 * @property {string} typingIn the field or tile last typed in: a run of typing is undone as one
 * @property {{file: Blob, decoded?: {pixels: Attachment, width: number, height: number}} | null} picture
 * @property {File | null} heldPicture one given in another language, which waits for English
 * @property {boolean} isAsked an answer is wanted
 * @property {"none" | "word" | "swap" | "all"} reveal how much of it the player has asked to see
 * @property {number} grid which of the grids that fit is chosen
 * @property {number | null} step of its plan; null leaves that to `reveal`
 * @property {Solved | null} solved
 * @property {string} refusal why the last paste, link or picture could not be read
 * @property {PastesRead["cleared"]} cleared what the last paste took away and did not replace
 *
 * @typedef {Input & Rest} State
 * @typedef {Partial<State>} Change
 */

const MAX_PASTE_LENGTH = 20_000;
const MAX_UNDOS = 200;

/** @satisfies {Change} */
export const UNASKED = {
  isAsked: false,
  reveal: /** @type {const} */ ("none"),
  grid: 0,
  step: null,
  solved: null,
  refusal: "",
  heldPicture: null,
};

/** @type {State} */
export const EMPTY = {
  ...UNASKED,
  language: "en",
  draft: blank("daily"),
  unread: [],
  history: [],
  typingIn: "",
  picture: null,
  cleared: null,
};

export const isEmpty = (/** @type {Input} */ { draft, unread }) => isBlank(draft) && !unread.length;

/** @type {(state: State, draft: BoardDraft, typingIn?: string) => Change} */
export function edited(state, draft, typingIn = "") {
  const isSameRun = typingIn && typingIn === state.typingIn;
  const before = isSameRun ? [] : [{ draft: state.draft, unread: state.unread }];
  const history = [...state.history, ...before].slice(-MAX_UNDOS);
  return { ...UNASKED, draft, history, typingIn, cleared: null };
}

/** An edit after which the answer is still wanted. @type {typeof edited} */
export const amended = (state, draft, typingIn) => ({
  ...edited(state, draft, typingIn),
  isAsked: state.isAsked,
  reveal: state.reveal,
});

/** The board stays. If an answer is wanted, it is found anew. @type {(state: State, language: string) => Change} */
export const inLanguage = ({ isAsked, reveal }, language) => ({
  ...UNASKED,
  isAsked,
  reveal,
  language,
});

/** The colour that the answer on show asks for, if any. */
export const questionIn = (/** @type {State} */ { solved, grid }) =>
  solved?.candidates[grid]?.report.question;

/** @type {(state: State) => Change} */
export const newBoard = (state) =>
  isEmpty(state)
    ? UNASKED
    : { ...edited(state, blank(state.draft.shape)), unread: [], picture: null };

/** @type {(state: State) => Change} */
export const undone = ({ history, language }) => ({
  ...EMPTY,
  language,
  ...history.at(-1),
  history: history.slice(0, -1),
});

/**
 * The old board leaves the screen at once. A picture is a paste whose text is yet to come.
 * @type {(state: State, text: string, source?: UnreadPaste["source"]) => Change}
 */
export function pasted(state, text, source = "paste") {
  const before = state.draft;
  const after = source === "field" ? before : previewOf(text, before.shape);
  const paste = { source, text: text.slice(0, MAX_PASTE_LENGTH), before, after };
  return { ...edited(state, after), unread: [...state.unread, paste] };
}

/** @type {(state: State, text: string) => Change} */
export function pictureRead({ unread }, text) {
  const at = unread.findLastIndex((paste) => !paste.text);
  return { picture: null, unread: unread.map((each, n) => (n === at ? { ...each, text } : each)) };
}

/**
 * A whole board is solved at once, so that its doubts show. No word shows until asked for.
 * @type {(state: State, read: PastesRead) => Change}
 */
export function pastesRead(state, { draft, cleared, grid, step, ...read }) {
  const refusal = state.refusal || read.refusal;
  // Solve pressed after a paste that is refused did not mean the board underneath.
  if (refusal) return { ...UNASKED, draft, unread: [], cleared, refusal };
  const isAsked = state.isAsked || isFull(draft);
  return { draft, unread: [], cleared, grid, step, isAsked };
}

/** @type {(state: State, reveal: State["reveal"]) => Change} */
export function asked(state, reveal) {
  const { draft, unread, solved, grid, step } = state;
  const mustRead = overflows(draft) && !unread.length;
  const last = solved?.candidates[grid]?.report.steps.length ?? 0;
  const isOneMore = reveal === "swap" && state.reveal === "swap";
  return {
    ...(mustRead && pasted(state, draft.text, "field")),
    isAsked: true,
    reveal,
    step: isOneMore ? Math.min(last, (step ?? 0) + 1) : solved ? null : step,
    refusal: "",
    heldPicture: null,
    typingIn: "",
  };
}

/** A link may name a grid or a step that the answer lacks. @type {(state: State, solved: Solved) => Change} */
export function answered({ grid, step }, solved) {
  const last = solved.candidates[grid]?.report.steps.length;
  if (last === undefined) return { solved, grid: 0, step: null };
  return { solved, step: step && Math.min(step, last) };
}

/** The address that would bring this board back. It names one only if it is being answered. */
export function routeOf(/** @type {State} */ { draft, unread, isAsked, grid, step, language }) {
  const home = routeIn(language, "solver");
  const paste = unread.at(-1);
  if (paste?.source === "link") return `${home}/${paste.text}`;
  if (paste || !isAsked || !isFull(draft)) return home;
  const { letters, colours, left, doubtful } = entryOf(draft);
  const options = {
    left: /^\d\d?$/.test(left.trim()) && left.trim(),
    grid: grid && grid + 1,
    step: step !== null && step + 1,
    check: doubtful.map((tile) => tile + 1).join("-"),
  };
  const query = Object.entries(options).flatMap(([name, value]) =>
    value ? `${name}=${value}` : [],
  );
  // Each ? is escaped, since a chat would cut it off the end of a link. The browser escapes É too.
  const board = (hasColours(draft) ? [letters, colours] : [letters])
    .map(encodeURIComponent)
    .join("/");
  return `${home}/${board}${query.length ? "?" : ""}${query.join("&")}`;
}

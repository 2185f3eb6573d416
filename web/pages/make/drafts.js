// Work in progress. Each draft has a key of its own and is stored at every change.

import { pageCatalogue } from "../../sentences.js";
import { COLUMN_ROLES, READERS } from "./table.js";

/** @import { Overrules, Recipe } from "../../generated/protocol" */

// An earlier release kept its one draft under the bare key.
const KEY = "waffle:make";
const EARLIER = "earlier";
/** Finished drafts are kept for Back, and for the words that a puzzle left out. */
const FINISHED_KEPT = { list: 1, edit: 30 };

/**
 * @typedef {object} ListDraft a list that has yet to be read
 * @property {"list"} kind
 * @property {string} id
 * @property {number} at when it last changed
 * @property {boolean} finished it has been made into a puzzle, and not changed since
 * @property {string} text
 * @property {Overrules} overrules what the maker has decided about how it is read
 * @property {Recipe} recipe what its rows will join
 */

/**
 * @typedef {object} EditDraft a puzzle in the editor
 * @property {"edit"} kind
 * @property {string} id
 * @property {number} at
 * @property {boolean} finished
 * @property {string} text more words, which have yet to be read
 * @property {Recipe} recipe
 * @property {string} replaces the id of the puzzle on the shelf that it is a draft of, if any
 * @property {Array<[string, string]>} leftOut the words that puzzle could not use, and why
 */

/** @typedef {ListDraft | EditDraft} Draft */

/** @type {(value: unknown) => string} */
const text = (value) => (typeof value === "string" ? value : "");
/** @type {(value: unknown) => any[]} */
const list = (value) => (Array.isArray(value) ? value : []);
const newId = () =>
  [...crypto.getRandomValues(new Uint32Array(2))].map((n) => n.toString(36)).join("");

/**
 * Whatever is missing or damaged is empty.
 * @param {any} stored
 * @returns {Recipe}
 */
function soundRecipe(stored) {
  const { rows, style, shape, level, title, message, byline, fillerClues, dealt } = stored ?? {};
  return {
    rows: list(rows).map((row) => ({
      word: text(row?.word),
      clue: text(row?.clue),
      ticked: row?.ticked !== false,
    })),
    // An earlier release could leave the style to the words. Only a classic waffle has a source.
    style: text(style) || (dealt?.source ? "classic" : "crossword"),
    shape: text(shape),
    level: ["easy", "hard"].includes(level) ? level : "medium",
    dropAccents: stored?.dropAccents === true,
    dropArticles: stored?.dropArticles === true,
    language: text(stored?.language),
    title: text(title),
    message: text(message),
    byline: text(byline),
    fillerClues: Object.fromEntries(
      Object.entries(fillerClues ?? {}).map(([word, clue]) => [word, text(clue)]),
    ),
    dealt: {
      code: text(dealt?.code),
      seed: Number.isSafeInteger(dealt?.seed) ? dealt.seed : 0,
      source: text(dealt?.source),
      kept: list(dealt?.kept).map(text),
    },
  };
}

/**
 * Whatever is missing or damaged is left to be guessed.
 * @param {any} stored
 * @returns {Overrules}
 */
function soundOverrules(stored) {
  const { reader, header, roles } = stored ?? {};
  const areRoles =
    list(roles).length && list(roles).every((role) => Object.hasOwn(COLUMN_ROLES, role));
  return {
    ...(Object.hasOwn(READERS, reader) && { reader }),
    ...(typeof header === "boolean" && { header }),
    ...(areRoles && { roles }),
  };
}

/** @returns {ListDraft} */
export function newList(words = "", level = "") {
  const recipe = soundRecipe({ level });
  return { kind: "list", id: newId(), at: 0, finished: false, text: words, overrules: {}, recipe };
}

/** Nothing that was decided about one list's words holds for another's. @param {ListDraft} draft */
export const undecided = (draft) => ({
  ...draft,
  overrules: {},
  recipe: { ...draft.recipe, language: "", dropArticles: false },
});

/**
 * @param {Recipe} recipe
 * @param {Partial<EditDraft>} rest
 * @returns {EditDraft}
 */
export function newEdit(recipe, rest = {}) {
  const blank = { at: 0, finished: false, text: "", replaces: "", leftOut: [] };
  return { ...blank, ...rest, kind: "edit", id: newId(), recipe };
}

/**
 * Version 1 held a classic waffle. Once that was finished, its grid and notes were on the shelf.
 * @param {Record<string, any>} stored
 */
function fromVersion1({ words, code, source, kept, title, message, clues, finished }) {
  const recipe = { title, message, fillerClues: clues, dealt: { code, source, kept } };
  const style = text(code) && "classic";
  return { text: words, order: finished === true ? {} : { ...recipe, style } };
}

/**
 * @param {string} id
 * @param {Record<string, any>} stored
 * @returns {Draft}
 */
function sound(id, stored) {
  const fields = /** @type {Record<string, any>} */ (
    stored.v === 2 ? stored : fromVersion1(stored)
  );
  const shared = {
    id,
    at: Number(fields.at) || 0,
    finished: fields.finished === true,
    text: text(fields.text),
    recipe: soundRecipe(fields.order),
  };
  if (fields.kind !== "edit") {
    return { ...shared, kind: "list", overrules: soundOverrules(fields.overrules) };
  }
  // The reasons are sentences, so they are of use only while the page keeps its language.
  const isReadable = (fields.saidIn ?? "en") === pageCatalogue().language;
  /** @type {EditDraft["leftOut"]} */
  const leftOut = list(fields.leftOut).map((pair) => [
    text(pair?.[0]),
    isReadable ? text(pair?.[1]) : "",
  ]);
  return { ...shared, kind: "edit", replaces: text(fields.replaces), leftOut };
}

/** Whether a list comes with a grid, a title or clues, as one from version 1 may. @param {Draft} draft */
export const hasNotes = ({ recipe: { dealt, title, fillerClues } }) =>
  Boolean(dealt.code || title || Object.values(fillerClues).some(Boolean));

/** @param {Draft} draft */
export const isBlank = (draft) =>
  draft.kind === "list" && !draft.text.trim() && !draft.recipe.message && !hasNotes(draft);

/** @param {Draft} draft */
export const isFromEarlierRelease = (draft) => draft.id === EARLIER && !draft.at;

/** @param {Draft} draft */
export const routeOf = ({ kind, id }) => `#/make/${kind}/${id}`;

/** @param {import("../../app").App["platform"]} platform */
export function draftStore({ keysUnder, read, readObject, write }) {
  /** @param {string} id */
  const keyOf = (id) => (id === EARLIER ? KEY : `${KEY}:${id}`);
  /** @type {Map<string, string | null>} by id, what was stored when this tab last opened or saved it */
  const known = new Map();

  /** @param {string} id */
  const peek = (id) => sound(id, readObject(keyOf(id)));

  /** @param {string} id */
  function isChangedElsewhere(id) {
    const stored = read(keyOf(id));
    return stored !== null && stored !== known.get(id);
  }

  /** The latest first. */
  const all = () =>
    [...new Set(keysUnder(KEY))]
      .map((key) => peek(key.slice(KEY.length + 1) || EARLIER))
      .filter((draft) => !isBlank(draft))
      .sort((a, b) => b.at - a.at);

  return {
    all,

    /** @param {string} id */
    open(id) {
      known.set(id, read(keyOf(id)));
      return peek(id);
    },

    /**
     * If another tab has changed the draft, both stand: this one takes a new id.
     * @template {Draft} Kind
     * @param {Kind} changed
     * @returns {[Kind, boolean]} the draft, and whether it reached the disk
     */
    save(changed) {
      const id = isChangedElsewhere(changed.id) ? newId() : changed.id;
      const draft = { ...changed, id, at: Date.now() };
      const { recipe, ...rest } = draft;
      const fields = { v: 2, ...rest, order: recipe, saidIn: pageCatalogue().language };
      const stored = isBlank(draft) ? null : JSON.stringify(fields);
      known.set(id, stored);
      return [draft, write(keyOf(id), stored) || stored === null];
    },

    /** @param {string} id */
    remove(id) {
      if (!isChangedElsewhere(id)) write(keyOf(id), null);
    },

    forgetOldFinished() {
      const finished = all().filter((draft) => draft.finished);
      for (const [kind, kept] of Object.entries(FINISHED_KEPT)) {
        const old = finished.filter((draft) => draft.kind === kind).slice(kept);
        for (const { id } of old) write(keyOf(id), null);
      }
    },
  };
}

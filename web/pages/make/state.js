// The maker's one state, and the requests that change it. Each step has an address. Changing a
// draft cancels whatever was asked about it, so an answer never overwrites what was typed since.

import { pageCatalogue, t } from "../../sentences.js";
import { Store } from "../../store.js";
import { askFirst } from "../../ui/dialogs.js";
import { draftStore, isBlank, isFromEarlierRelease, newEdit, newList, routeOf } from "./drafts.js";

/** @import { FileText, MakeView, DraftPreview, Reading, Recipe, Requests, DraftUpdate } from "../../generated/protocol" */
/** @import { Draft, EditDraft, ListDraft } from "./drafts.js" */

/**
 * @typedef {object} State
 * @property {string | null} address what follows "#/make/"; null while another page is on show
 * @property {"list" | "edit" | "made" | "copy"} step
 * @property {ListDraft} list
 * @property {EditDraft | null} edit
 * @property {Draft[]} drafts all that were stored when this step was reached
 * @property {FileText & {bytes: Uint8Array, draft: string} | null} workbook the last file opened,
 *   and the id of its draft, so that another of its sheets can be chosen
 * @property {boolean} isStored whether the last change reached the disk
 * @property {MakeView | null} view
 * @property {boolean} isAnswered whether the next three are about the draft as it now is
 * @property {Reading | null} reading
 * @property {DraftPreview | null} preview its boards are the last that could be made
 * @property {string} refusal what is wrong with the draft
 * @property {string} notice why the last thing asked for was not done
 * @property {"answer" | "start"} face which side of the boards is shown
 */

/** @typedef {ReturnType<typeof makerFor>} Maker */

/** What a draft's buttons ask for. These can be stopped. @type {Array<keyof Requests>} */
export const STEPS = ["make.make", "make.add", "make.again", "make.replace", "make.save"];
/** @type {Array<keyof Requests>} */
const REQUESTS = [...STEPS, "make.read", "make.preview"];
const UNANSWERED = { isAnswered: false, reading: null, preview: null, refusal: "", notice: "" };

/** @param {State} state */
const draftOn = (state) =>
  state.step === "list" || state.step === "edit" ? state[state.step] : null;

/** @param {import("../../app").App} app */
export function makerFor(app) {
  const { router } = app.platform;
  const stored = draftStore(app.platform);
  /** @type {State} */
  const first = {
    ...UNANSWERED,
    address: null,
    step: "list",
    list: newList(),
    edit: null,
    drafts: [],
    workbook: null,
    isStored: true,
    view: null,
    face: "answer",
  };
  const store = new Store(first, nameDraftInAddress);
  const state = () => store.value;
  /** A list that shows no sign of its language is taken to be in this one. */
  const usual = () => app.settings.value.puzzles || pageCatalogue().language;
  const say = (/** @type {string} */ notice) => store.update({ notice });

  /** So that a reload, or Back, finds this tab's own draft. @type {(now: State, before: State) => State} */
  function nameDraftInAddress(now, before) {
    const draft = now.address === router.parts()[1] && draftOn(now);
    const route = draft && (isBlank(draft) ? "#/make" : routeOf(draft));
    if (!route || route === `#/make/${now.address}`.replace(/\/$/, "")) return now;
    router.show(route, now.step === before.step || now.address !== before.address);
    return { ...now, address: router.parts()[1] };
  }

  /** @type {(changed: Draft) => Partial<State>} */
  function saved(changed) {
    const [draft, isStored] = stored.save(changed);
    const isNew = draft.id !== state()[draft.kind]?.id || draft.finished;
    return { [draft.kind]: draft, isStored, ...(isNew && { drafts: stored.all() }) };
  }

  /**
   * @param {Draft} draft as the maker has changed it
   * @param {Partial<State>} [rest] whatever changes with it
   */
  function write(draft, rest) {
    app.cancel(...REQUESTS);
    const blank = isBlank(draft) && UNANSWERED;
    store.update({ ...saved(draft), ...blank, ...rest, isAnswered: false, notice: "" });
  }

  /**
   * It takes the place of any other request. A refusal is shown, and gives null.
   * @template {keyof Requests} Type
   * @param {Type} type
   * @param {Requests[Type]["fields"]} fields
   */
  async function ask(type, fields) {
    app.cancel(...REQUESTS);
    const answer = app.ask(type, fields);
    say("");
    const { value, refusal } = await answer;
    if (!value) say(refusal);
    return value;
  }

  /** @type {(edit: EditDraft, update: DraftUpdate) => void} */
  function takeUpdate(edit, { recipe, preview, notice, kept }) {
    const shelved = kept && { replaces: kept, leftOut: preview?.leftOut ?? [], finished: true };
    const draft = { ...edit, recipe, ...shelved };
    const isSame = JSON.stringify(draft) === JSON.stringify(state().edit);
    const boards = preview?.boards ?? state().preview?.boards ?? null;
    store.update({
      ...(!isSame && saved(draft)),
      ...(!kept && { step: "edit" }),
      ...(preview && { preview: { ...preview, boards } }),
      isAnswered: Boolean(preview),
      refusal: preview?.refusal ?? "",
      notice: notice || state().notice,
    });
  }

  /** @type {(request: (edit: EditDraft) => Promise<DraftUpdate | null>, rest?: Partial<EditDraft>) => Promise<void>} */
  async function editWith(request, rest) {
    const { edit } = state();
    const update = edit && (await request(edit));
    if (edit && update) takeUpdate({ ...edit, finished: false, ...rest }, update);
  }

  /** Has the draft on show read or laid out, once the engine has nothing else of ours to do. */
  async function catchUp() {
    const draft = state().address !== null && !state().isAnswered && draftOn(state());
    if (!draft || isBlank(draft) || REQUESTS.some((type) => app.requests.value.open[type])) return;
    if (draft.kind === "list") {
      const { text, overrules, recipe } = draft;
      const fields = { text, overrules, language: recipe.language, usual: usual() };
      const { value, refusal } = await app.ask("make.read", fields);
      return store.update({ reading: value, refusal, isAnswered: true });
    }
    const { value, refusal } = await app.ask("make.preview", { recipe: draft.recipe });
    if (value) takeUpdate(draft, value);
    else store.update({ refusal, isAnswered: true });
  }
  store.watch(catchUp);

  return {
    store,
    state,
    say,
    write,
    ask,
    catchUp,
    follow: router.follow,
    discard: (/** @type {Draft} */ { id }) => stored.remove(id),
    /** @type {(question: string, yes: string, action: () => void) => void} */
    confirm: (text, yes, action) => askFirst({ text, yes, no: t("Keep it") }, action),

    /** @param {(recipe: Recipe) => Partial<Recipe>} alter */
    revise(alter) {
      const draft = draftOn(state());
      if (draft)
        write({ ...draft, recipe: { ...draft.recipe, ...alter(draft.recipe) }, finished: false });
    },

    /**
     * Changes to the draft on show do not cancel this, since a file has a draft of its own.
     * @param {Uint8Array} bytes
     * @param {string | null} sheet another of the workbook on show, which takes the last one's place
     */
    async openFile(bytes, sheet) {
      app.cancel(...STEPS);
      const answer = app.ask("make.file", { sheet }, { attachment: bytes, replaces: true });
      say("");
      const { value, refusal } = await answer;
      if (!value?.text.trim()) return say(refusal || t("That file is empty."));
      const { list, workbook } = state();
      if (sheet !== null && list.text === workbook?.text) stored.remove(list.id);
      const draft = newList(value.text, list.recipe.level);
      write(draft, { reading: null, workbook: { ...value, bytes, draft: draft.id } });
    },

    stopReading: () => store.update({ isAnswered: true, reading: null }),

    /** @param {number | null} section */
    async make(section) {
      const { list } = state();
      const { text, overrules, recipe } = list;
      const update = await ask("make.make", { text, overrules, recipe, section, usual: usual() });
      // There may be a choice to offer, from a reading that was stopped or has yet to be made.
      if (!update) return store.update({ isAnswered: false });
      takeUpdate(newEdit(update.recipe), update);
      store.update(saved({ ...list, finished: true }));
    },

    add: () => editWith(({ recipe, text }) => ask("make.add", { recipe, text }), { text: "" }),
    save: () =>
      editWith(({ recipe, text, replaces }) => ask("make.save", { recipe, text, replaces }), {
        text: "",
      }),
    /** @param {string} without */
    dealAgain: (without) => editWith(({ recipe }) => ask("make.again", { recipe, without })),
    /** @type {(line: number, word: string) => void} */
    replaceWord: (line, word) =>
      editWith(({ recipe }) => ask("make.replace", { recipe, line, word })),

    /** Take up whatever the address names, if it has changed. */
    arrive() {
      const [, address] = router.parts();
      if (address === state().address) return;
      const [word = "", id = ""] = address.split("/");
      stored.forgetOldFinished();
      const drafts = stored.all();
      const isDraft = ["", "list", "edit"].includes(word);
      const named =
        isDraft && drafts.find((each) => (id ? each.id === id : isFromEarlierRelease(each)));
      const draft = named ? stored.open(named.id) : null;
      const elsewhere = word === "copy" ? "copy" : "made";
      /** @type {Partial<State>} */
      const place = { step: isDraft ? (draft?.kind ?? "list") : elsewhere };
      if (draft?.kind === "edit") place.edit = draft;
      else if (isDraft) place.list = draft ?? (state().list.finished ? newList() : state().list);
      app.cancel(...REQUESTS);
      store.update({ ...UNANSWERED, ...place, address, drafts });
    },
  };
}

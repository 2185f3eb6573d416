// The solver page. It keeps the address, the stored board and the engine in step with its state.

import { routeIn } from "../../game/addresses.js";
import { t } from "../../sentences.js";
import { Store } from "../../store.js";
import { announce, changes, onClicks, onFile } from "../../ui/controls.js";
import { anyDialogIsOpen } from "../../ui/dialogs.js";
import { byId, setShown, setTexts } from "../../ui/dom.js";
import { waitingFor } from "../../ui/notices.js";
import { showProgress } from "../../ui/progress.js";
import { entryOf } from "./draft.js";
import { editor } from "./editor.js";
import { mismatchIn } from "./languages.js";
import { reportPanel } from "./report.js";
import * as states from "./state.js";
import { initialState, storedOf } from "./stored.js";
import { MIN_BOARD_LENGTH } from "./typing.js";

/** @import { State } from "./state.js" */

const KEY = "waffle:solver";
/** @type {Array<keyof import("../../generated/protocol").Requests>} */
const REQUESTS = ["solver.picture", "solver.read", "solver.solve"];

/** Say what came of a paste or of Solve, and bring it into view. @param {State} state */
function present(state) {
  const { solved, grid, reveal, refusal, cleared, isAsked } = state;
  const mismatch = !refusal && mismatchIn(state);
  if (mismatch) {
    announce(mismatch.message);
    return byId("mismatch").scrollIntoView({ block: "nearest" });
  }
  const report = solved?.candidates[grid]?.report;
  const problem = refusal || solved?.message || solved?.leftMessage || cleared?.message;
  const word = reveal === "word" && report?.word;
  const question = report?.question?.text;
  const news = [problem, word, question, ...(report?.notes ?? []), report?.totals];
  announce(
    news.filter(Boolean).join(" ") ||
      (isAsked ? "" : t("Filled in. Add what is missing, then Solve.")),
  );
  // On a phone the answer is below the board, out of sight. Beside it, it can stay put.
  // A question needs its tile in view as well.
  const start = byId(question ? "entry-board" : "finding");
  const topOf = (/** @type {Element} */ part) => part.getBoundingClientRect().top;
  const isAway = topOf(start) < 0 || topOf(byId("finding")) > innerHeight / 3;
  if (isAway && (question || (report && reveal !== "none"))) start.scrollIntoView();
  else if (problem) byId("messages").scrollIntoView({ block: "nearest" });
  else if (report?.notes.length) byId("notes").scrollIntoView({ block: "nearest" });
}

/** @type {import("../../app").Page<"solver">} */
export default function (app) {
  const { platform, engine, requests, ask, cancel } = app;
  const { router, visit } = platform;
  const state = new Store({
    ...initialState(visit.readObject(KEY), platform.readObject(KEY)),
    language: router.parts()[2],
  });
  const [isNewToStore, isNewQuestion] = [changes(), changes()];
  /** The address as this page last saw it; null while another page is open. */
  let address = /** @type {string | null} */ (null);
  let lastUsedOn = platform.today();

  /** @param {states.Change} change that the player is waiting for */
  function conclude(change) {
    state.update(change);
    const { unread, isAsked, solved, typingIn } = state.value;
    if (!unread.length && (solved || !isAsked) && !typingIn) present(state.value);
  }

  /** Ask for the next thing that the state lacks, in place of whatever was asked before. */
  async function askEngine() {
    const { draft, unread, picture, isAsked, solved, language } = state.value;
    const isOpen = REQUESTS.some((type) => requests.value.open[type]);
    const question = picture
      ? [unread.length, !picture.decoded]
      : [draft, unread, isAsked, language];
    if (!isNewQuestion(question) && isOpen) return;
    if (isOpen) cancel(...REQUESTS);
    if (picture?.decoded) {
      const { width, height, pixels: attachment } = picture.decoded;
      const { value, refusal } = await ask("solver.picture", { width, height }, { attachment });
      state.update(value ? states.pictureRead(state.value, value) : { picture: null, refusal });
    } else if (unread.length && !picture) {
      const { value, refusal } = await ask("solver.read", { pastes: unread, draft });
      if (value?.language) useLanguage(value.language);
      conclude(value ? states.pastesRead(state.value, value) : { ...stopped(), refusal });
    } else if (isAsked && !solved && !picture) {
      const { value, refusal } = await ask("solver.solve", { entry: entryOf(draft), language });
      conclude(value ? states.answered(state.value, value) : { ...states.UNASKED, refusal });
    }
  }

  /** Unread pastes are given up, and the board that they were to replace comes back. */
  function stopped() {
    const [paste] = state.value.unread;
    if (!paste) return states.UNASKED;
    return { ...states.edited(state.value, paste.before), unread: [], picture: null };
  }

  /** For this board only: the player's choice for their own puzzles stays. @param {string} language */
  function useLanguage(language) {
    if (language === state.value.language) return;
    router.follow(routeIn(language, "solver"), true);
    arrive();
  }

  /** @param {File} file */
  async function takePicture(file) {
    if (state.value.language !== "en")
      return conclude({ heldPicture: file, refusal: "", typingIn: "" });
    state.update({ ...states.pasted(state.value, ""), picture: { file } });
    const change = await platform.preparePicture(file).then(
      (decoded) => ({ picture: { file, decoded } }),
      ({ message }) => ({ picture: null, refusal: message }),
    );
    if (state.value.picture?.file === file) state.update(change);
  }

  /** The focus leaves any field, to put a phone's keyboard away. @param {State["reveal"]} reveal */
  function solve(reveal) {
    byId(reveal === "all" ? "solve" : "solver-hint").focus({ preventScroll: true });
    conclude(states.asked(state.value, reveal));
    if (engine.value.state !== "ready") byId("messages").scrollIntoView({ block: "nearest" });
  }

  const nextHint = () => (["word", "swap"].includes(state.value.reveal) ? "swap" : "word");

  function paintMessages() {
    const { unread, isAsked, solved, refusal, cleared } = state.value;
    const wait = (unread.length || isAsked) && !solved && waitingFor(engine.value);
    const kept = t("What you have entered is kept.");
    // A mismatch is told beside the field, with the languages that would mend it.
    const unsolved = mismatchIn(state.value) ? "" : solved?.message;
    const message = refusal || (wait ? `${wait} ${kept}` : unsolved);
    setTexts({
      "solver-hint": nextHint() === "word" ? t("Just one word") : t("Just one swap"),
      "solver-message": message ?? "",
      "left-message": solved?.leftMessage ?? "",
      "cleared-message": cleared?.message ?? "",
    });
    setShown({ "solver-message": message, "left-message": solved?.leftMessage, cleared });
  }

  /** Take in the address, if it is new. A link is read as a paste is. */
  function arrive() {
    const [[, rest, language], { route }] = [router.parts(), router.visit()];
    if (route === address) return void askEngine();
    const { heldPicture, language: before } = state.value;
    const isSwitch = language !== before && address !== null;
    if (language !== before) state.update(states.inLanguage(state.value, language));
    address = route;
    const isLink = rest && route !== states.routeOf(state.value);
    const isKept = rest || isSwitch || lastUsedOn === platform.today();
    if (isLink) state.update(states.pasted(state.value, rest, "link"));
    else state.update(isKept ? {} : states.newBoard(state.value));
    if (heldPicture && isSwitch && !rest) takePicture(heldPicture);
  }

  editor(state, () => solve("all"), useLanguage);
  reportPanel(state, (route) => ask("playAgain", { route }));
  showProgress(app, "searching", REQUESTS, () => {
    state.update(stopped());
    byId("solve").focus();
  });
  engine.watch(paintMessages);
  state.watch((now) => {
    paintMessages();
    // An address that has moved on is about to be arrived at, and must not be overwritten.
    if (address !== router.visit().route) return;
    lastUsedOn = platform.today();
    if (isNewToStore(storedOf(now))) {
      visit.writeObject(KEY, storedOf(now));
      if (!states.isEmpty(now)) platform.writeObject(KEY, storedOf(now));
    }
    if (states.routeOf(now) !== address) router.show(states.routeOf(now), true);
    address = router.visit().route;
    askEngine();
  });

  const isListening = () => address !== null && !anyDialogIsOpen();

  /** @type {(event: Event, data: DataTransfer | null) => void} a paste or a drop */
  function receive(event, data) {
    const [file, text] = [data?.files[0], data?.getData("text") ?? ""];
    const isBoard = text.length >= MIN_BOARD_LENGTH;
    if (!isListening() || !(file || isBoard)) return;
    event.preventDefault();
    // A spreadsheet puts a picture of its cells beside their text.
    if (file && !(isBoard && text.includes("\t"))) takePicture(file);
    else state.update(states.pasted(state.value, text));
  }

  // A link counts from the moment it is opened, so that a paste just after it is not overtaken.
  addEventListener(
    "popstate",
    () => address !== null && router.parts()[0] === "solver" && arrive(),
  );
  addEventListener("paste", (event) => receive(event, event.clipboardData));
  addEventListener("drop", (event) => receive(event, event.dataTransfer));
  addEventListener("dragover", (event) => isListening() && event.preventDefault());
  onFile("picture", takePicture);
  onClicks({
    solve: () => solve("all"),
    "solver-hint": () => solve(nextHint()),
    "choose-picture": () => byId("picture").click(),
  });

  return {
    preview: arrive,
    paint: arrive,
    leave() {
      address = null;
      // The answer's offer to play goes out of date as soon as the board is played.
      state.update({ solved: null, heldPicture: null });
    },
  };
}

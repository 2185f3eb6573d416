// Chooses the puzzles for a booklet, gathers their sheets, and hands them to the print dialog.

import { oneLine } from "../../game/notes.js";
import { offerToPrint, openPrinting } from "../../print/printing.js";
import { sheetOf } from "../../print/sheets.js";
import { t, tn } from "../../sentences.js";
import { Store } from "../../store.js";
import { announce, changes, onClicks, radios, setEnabled } from "../../ui/controls.js";
import { byId, setShown, setTexts } from "../../ui/dom.js";
import { element, tickBox } from "../../ui/elements.js";
import { waitingFor } from "../../ui/notices.js";
import { showProgress } from "../../ui/progress.js";
import { drawControls, MAX_PUZZLES } from "./controls.js";
import { lastBooklet } from "./last.js";

/** @import { BookletRow } from "../../generated/protocol" */
/** @import { Sheet } from "../../print/sheets.js" */
/** @import { Booklet, Practice } from "./last.js" */

/**
 * @typedef {object} State
 * @property {boolean} isOpen
 * @property {string} source
 * @property {Practice} practice
 * @property {BookletRow[] | null} shelf the newest first; null until the engine has read it
 * @property {string[]} ticked their routes, in order
 * @property {Booklet | null} booklet the last that was made
 * @property {Sheet[]} sheets of that booklet
 * @property {string} refusal why none could be dealt
 */

const USUAL_COUNT = 10;

/** @param {Booklet} booklet */
const routesOf = ({ puzzles }) => puzzles.map(({ route }) => route);

/** @param {State} state */
const chosenIn = ({ shelf, ticked }) =>
  ticked.flatMap((route) => shelf?.find((row) => row.route === route) ?? []);

/**
 * Whether the last booklet is the one that the controls describe.
 * @param {State} state
 */
function isCurrent(state) {
  const { booklet, source, practice, shelf, ticked } = state;
  if (!booklet) return false;
  if (source !== "made") return JSON.stringify(practice) === JSON.stringify(booklet.practice);
  const chosen = shelf ? chosenIn(state).map(({ route }) => route) : ticked;
  return chosen.join() === routesOf(booklet).join();
}

/** @type {import("../../app").Page<"booklet">} */
export default function (app) {
  drawControls();
  const { address, router } = app.platform;
  const [source, shape, difficulty] = [
    radios("booklet-source"),
    radios("booklet-shape"),
    radios("booklet-difficulty"),
  ];
  const [count, title] = [
    byId("booklet-count", HTMLSelectElement),
    byId("booklet-title", HTMLInputElement),
  ];
  count.value = String(USUAL_COUNT);
  function asked() {
    const [, , language] = router.parts();
    return {
      shape: language === "en" ? shape.value : "daily",
      difficulty: difficulty.value,
      count: Number(count.value),
      language,
    };
  }
  const page = new Store(
    /** @type {State} */ ({
      isOpen: false,
      source: source.value,
      practice: asked(),
      shelf: null,
      ticked: [],
      booklet: null,
      sheets: [],
      refusal: "",
    }),
  );
  const [last, isNewShelf] = [lastBooklet(app.platform), changes()];

  const isReady = () => isCurrent(page.value) && !isBusy();
  const isBusy = () => Boolean(app.requests.value.open.practiceSheets);
  const isAllTicked = (state = page.value) =>
    chosenIn(state).length >= Math.min(MAX_PUZZLES, state.shelf?.length ?? 0);

  function offer() {
    const { sheets, booklet } = page.value;
    offerToPrint({ sheets, booklet: oneLine(booklet?.title ?? "") || "Waffle" });
  }

  function print() {
    offer();
    openPrinting("paper");
  }

  /**
   * The browser's own print command gets a booklet only while the controls describe it.
   * @param {Partial<State>} patch
   */
  function choose(patch) {
    app.cancel("practiceSheets");
    page.update({ ...patch, refusal: "" });
    if (isCurrent(page.value)) offer();
    else offerToPrint(null);
  }

  /** @param {Booklet} booklet */
  const withSheets = (booklet) => ({
    booklet,
    sheets: booklet.puzzles.map((each) => sheetOf(address, each)),
  });

  /** Sets the controls as they were for the last booklet. */
  function open() {
    page.update({ isOpen: true, practice: asked(), booklet: null, sheets: [], refusal: "" });
    const kept = last.read();
    if (!kept) return;
    const { practice } = kept;
    title.value = kept.title;
    source.value = practice ? "practice" : "made";
    if (practice) {
      shape.value = practice.shape;
      difficulty.value = practice.difficulty;
      count.value = String(practice.count);
    }
    const ticked = practice ? [] : routesOf(kept);
    choose({ source: source.value, practice: asked(), ticked, ...withSheets(kept) });
  }

  /** The language is in the address, which may change while the page stays. */
  function arrive() {
    const { isOpen, practice } = page.value;
    if (!isOpen) open();
    else if (practice.language !== asked().language) choose({ practice: asked() });
  }

  /** @param {Practice} practice */
  async function deal({ difficulty: wanted, ...rest }) {
    const { value, refusal } = await app.ask("practiceSheets", { ...rest, wanted });
    page.update({ refusal });
    announce(refusal);
    return value ?? [];
  }

  async function make() {
    offerToPrint(null);
    announce(t("Making the booklet."));
    const practice = page.value.source === "made" ? null : page.value.practice;
    const ticked = chosenIn(page.value).map(({ route }) => ({ route, difficulty: "" }));
    const puzzles = practice ? await deal(practice) : ticked;
    if (!puzzles.length) return;
    const booklet = { title: title.value, practice, puzzles };
    last.write(booklet);
    page.update(withSheets(booklet));
    print();
  }

  /** @type {(row: BookletRow, n: number) => HTMLElement} */
  function listed({ route, heading, detail }, n) {
    const words = [
      element("bdi", {}, heading),
      element("br", {}),
      element("small", { class: "quiet" }, detail),
    ];
    const label = tickBox(`booklet-${n}`, ...words);
    label.onchange = () => {
      const { ticked } = page.value;
      const others = ticked.filter((each) => each !== route);
      choose({ ticked: ticked.includes(route) ? others : [...ticked, route] });
    };
    return label;
  }

  function status() {
    const [{ sheets, refusal }, chosen] = [page.value, chosenIn(page.value).length];
    const wait = waitingFor(app.engine.value);
    if (isBusy()) return wait || t("Making the booklet.");
    if (page.value.source === "made" && chosen > MAX_PUZZLES) {
      return tn(
        "A booklet holds up to {count} puzzle. Untick {extra}.",
        "A booklet holds up to {count} puzzles. Untick {extra}.",
        MAX_PUZZLES,
        { extra: chosen - MAX_PUZZLES },
      );
    }
    if (refusal) return refusal;
    if (isReady()) {
      return tn(
        "Your booklet of {count} puzzle is ready.",
        "Your booklet of {count} puzzles is ready.",
        sheets.length,
      );
    }
    if (page.value.source !== "made") return "";
    return wait || tn("{count} puzzle ticked.", "{count} puzzles ticked.", chosen);
  }

  function paint() {
    const { shelf, ticked, practice } = page.value;
    const [isMade, chosen] = [page.value.source === "made", chosenIn(page.value).length];
    if (isNewShelf(shelf)) byId("booklet-shelf").replaceChildren(...(shelf ?? []).map(listed));
    for (const [n, { route }] of (shelf ?? []).entries()) {
      byId(`booklet-${n}`, HTMLInputElement).checked = ticked.includes(route);
    }
    setTexts({
      "booklet-status": status(),
      "booklet-all": isAllTicked() ? t("Untick all") : t("Tick all"),
      "booklet-make": isReady() ? t("Make another") : t("Make the booklet"),
      "booklet-again": isReady() ? t("Print it") : t("Print the last booklet"),
    });
    setShown({
      "booklet-practice": !isMade,
      "booklet-language": !isMade,
      "booklet-shape": practice.language === "en",
      "booklet-one-shape": practice.language !== "en",
      "booklet-made": isMade,
      "booklet-none": shelf?.length === 0,
      "booklet-order": shelf?.length,
      "booklet-again": page.value.booklet && !isBusy(),
    });
    setEnabled({ "booklet-make": !isBusy() && (!isMade || (chosen > 0 && chosen <= MAX_PUZZLES)) });
  }

  source.onChange(() => choose({ source: source.value }));
  byId("booklet-practice").onchange = () => choose({ practice: asked() });
  title.oninput = () => {
    if (!page.value.booklet || !isReady()) return;
    const booklet = { ...page.value.booklet, title: title.value };
    last.write(booklet);
    page.update({ booklet });
    offer();
  };
  onClicks({
    "booklet-make": make,
    "booklet-again": print,
    "booklet-all"() {
      const newest = (page.value.shelf ?? []).slice(0, MAX_PUZZLES).map(({ route }) => route);
      choose({ ticked: isAllTicked() ? [] : newest.reverse() });
    },
  });
  for (const store of [page, app.engine, app.requests]) store.watch(paint);
  showProgress(app, "booklet-progress", ["practiceSheets"], () => {
    choose({});
    byId("booklet-make").focus();
  });

  return {
    preview: arrive,
    paint({ shelf }) {
      page.update({ shelf });
      arrive();
    },
    leave() {
      app.cancel("practiceSheets");
      offerToPrint(null);
      page.update({ isOpen: false });
    },
  };
}

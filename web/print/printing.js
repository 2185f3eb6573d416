// Printing and pictures: one state, from which come the dialog's preview, the paper and the files.

import { routeIn, wholeRoute } from "../game/addresses.js";
import { pageCatalogue, pageSentences, t, tn } from "../sentences.js";
import { Store } from "../store.js";
import { changes, onClicks } from "../ui/controls.js";
import { closeDialogs, copierFor, Dialog } from "../ui/dialogs.js";
import { waitingFor } from "../ui/notices.js";
import { showProgress } from "../ui/progress.js";
import { described } from "./describing.js";
import { printControls } from "./dialog.js";
import { measure, pngFile, svgFile } from "./drawing.js";
import { canHalve, pagesOf, picturesOf } from "./layout/pages.js";
import { clearPaper, loadPaper } from "./printer.js";
import { sheetOf } from "./sheets.js";
import { choicesIn, guessedLanguage, NOTHING, repeatsIn, whyNoKey } from "./state.js";
import { keyTitle } from "./titles.js";

/** @import { Batch, Page, Picture } from "./layout/pages.js" */
/** @import { Sheet, Source } from "./sheets.js" */
/** @import { Offer, State } from "./state.js" */

const NO_CODE = t("This puzzle's link is too long for a QR code, so the sheet has none.");
const TURN_IT = t("Choose landscape in the browser's own dialog too.");
const NO_SENTENCES = t(
  "The rules in the puzzle's language could not be fetched. Check your connection, and choose it again.",
);
const NO_PNG = t("This browser could not make the PNG. Save the SVG instead.");

const PAGE_LANGUAGE = pageCatalogue().language;

const printing = new Store(NOTHING);

/**
 * What tells one offer from another. A game's address may be rewritten when the engine starts.
 * @param {Offer | null} offer
 */
const identity = (offer) =>
  !offer || "booklet" in offer ? offer : JSON.stringify(offer.puzzle ?? offer.route);

/**
 * Say what the page now prints as, if anything.
 * @param {Offer | null} offer
 */
export function offerToPrint(offer) {
  const { offer: before, choices } = printing.value;
  if (identity(offer) === identity(before)) return printing.update({ offer });
  const what = offer && "booklet" in offer ? "both" : "sheets";
  printing.update({ ...NOTHING, offer, choices: { ...choices, what } });
}

/** @param {"paper" | "picture"} open */
export function openPrinting(open) {
  closeDialogs();
  if (printing.value.offer) printing.update({ open, page: 0, problem: "" });
}

/** @param {import("../app").App} app */
export function wirePrinting(app) {
  const { address, files, today, sentencesIn, isEmbedded, isAppleWebKit } = app.platform;
  /** A puzzle's own sheet, and then the rest of its class set. */
  const classSet = new Store({ sheets: /** @type {Sheet[]} */ ([]) });
  /** The sentences that are at hand, by language. */
  const fetched = new Store({ [PAGE_LANGUAGE]: pageSentences });
  const paint = printControls(
    (choice) => printing.update({ choices: { ...printing.value.choices, ...choice }, page: 0 }),
    (patch) => printing.update(patch),
    (by) => printing.update({ page: printing.value.page + by }),
  );
  const dialog = new Dialog("printing", () => printing.update({ open: "", copies: 1 }));
  const [isNewSource, isNewCount, isNewLayout] = [changes(), changes(), changes()];
  const isNewLanguage = changes();
  /** @type {{batch: Batch | null, pages: Array<Page | Picture>, canHalve: boolean}} */
  let laid = { batch: null, pages: [], canHalve: false };

  /** @param {Source} source */
  function takeUp({ route, heading, puzzle }) {
    if (!isNewSource([wholeRoute(route), heading])) return;
    classSet.update({ sheets: [sheetOf(address, { route, heading, puzzle })] });
  }

  async function gatherSheets() {
    const { offer, open, copies } = printing.value;
    const source = open && offer && !("booklet" in offer) ? offer : null;
    if (source) takeUp(source);
    const { sheets } = classSet.value;
    const count = source && open === "paper" && copies > sheets.length ? copies : 0;
    if (!isNewCount([source && wholeRoute(source.route), count])) return;
    app.cancel("classSet");
    const [own] = sheets;
    if (!source || !own || !count) return;
    const { value, refusal } = await app.ask("classSet", { route: source.route, count });
    if (!value) return printing.update({ copies: 1, problem: refusal });
    const others = value.map((route) => ({ ...sheetOf(address, { route }), about: own.about }));
    classSet.update({ sheets: [own, ...others] });
  }

  function paperLanguage() {
    const { offer, isInPageLanguage } = printing.value;
    return offer && !isInPageLanguage ? guessedLanguage(offer) : PAGE_LANGUAGE;
  }

  /** They are fetched as the dialog opens, so that Print has them within its click. */
  async function fetchSentences() {
    const language = printing.value.open && paperLanguage();
    if (!isNewLanguage(language) || !language || fetched.value[language]) return;
    const sentences = await sentencesIn(language).catch(() => null);
    if (sentences) fetched.update({ [language]: sentences });
    else if (language === paperLanguage()) {
      printing.update({ isInPageLanguage: true, problem: NO_SENTENCES });
    }
  }

  /**
   * Until a class set is whole, its first sheet stands for it. Until another language's sentences
   * are here, the page's do.
   * @param {Offer} offer
   * @returns {Batch}
   */
  function batchOf(offer) {
    const sentences = fetched.value[paperLanguage()] ?? pageSentences;
    if ("booklet" in offer) return { ...offer, sentences };
    const [sheets, { open, copies }] = [classSet.value.sheets, printing.value];
    const count = open === "paper" && sheets.length >= copies ? copies : 1;
    return { sheets: sheets.slice(0, count), sentences };
  }

  function picture() {
    const page = laid.pages[printing.value.page];
    if (!laid.batch || !page || !("sheet" in page)) return null;
    const { sentences } = laid.batch;
    const [{ sheet, part }, choices] = [page, choicesIn(printing.value, today())];
    const title = choices.what === "key" ? keyTitle(sentences, sheet) : sheet.title;
    const parts = [title.match(/[\p{L}\p{M}\p{N}]+/gu)?.join("-") ?? "Waffle", part];
    const description = described(sentences, sheet, page.boards, choices);
    return { page, description, name: parts.filter(Boolean).join("-") };
  }

  function paintDialog() {
    const { offer, open, copies, page, problem } = printing.value;
    if (!offer || !open) return;
    const [batch, choices] = [batchOf(offer), choicesIn(printing.value, today())];
    const [{ sheets, booklet }, isPicture] = [batch, open === "picture"];
    const [first] = sheets;
    const layout = [open, choices, sheets.length, booklet, batch.sentences.locale()];
    if (isNewLayout(layout) || first !== laid.batch?.sheets[0]) {
      const pages = (isPicture ? picturesOf : pagesOf)(measure, batch, choices);
      laid = { batch, pages, canHalve: !isPicture && canHalve(measure, batch, choices) };
    }
    const isShort = !isPicture && sheets.length < copies;
    const [guess, language] = [guessedLanguage(offer), paperLanguage()];
    const [noKey, isFetching] = [whyNoKey(offer, today()), !fetched.value[language]];
    const notes = isShort
      ? [
          waitingFor(app.engine.value) ||
            tn("Scrambling {count} sheet.", "Scrambling {count} sheets.", copies),
        ]
      : [
          problem,
          isFetching && t("Fetching the rules."),
          !booklet && repeatsIn(sheets),
          choices.halves && !isPicture && !laid.canHalve && t("It is too large for two to a page."),
          sheets.some(({ code }) => !code) && NO_CODE,
          choices.sideways && !isPicture && isAppleWebKit && TURN_IT,
          noKey,
        ];
    paint({
      isPicture,
      choices,
      copies: booklet ? 0 : copies,
      pages: laid.pages,
      page: Math.min(page, laid.pages.length - 1),
      hasKey: !noKey,
      canHalve: laid.canHalve,
      hasSpareClues: sheets.some(({ bank, boards }) =>
        boards.some((b) => b.entries.some(({ clue, spelling }) => clue && bank.includes(spelling))),
      ),
      guess,
      language,
      booklet: routeIn(guess, "booklet"),
      isWaiting: isShort || isFetching,
      note: notes.filter(Boolean).join(" "),
      description: picture()?.description.summary ?? "",
    });
  }

  /** @param {"png" | "svg"} kind */
  async function save(kind) {
    const shown = picture();
    if (!shown) return;
    const svg = svgFile(shown.page, shown.name, shown.description);
    const file = kind === "svg" ? svg : await pngFile(shown.page, svg).catch(() => null);
    if (file) files.download(file);
    printing.update({ problem: file ? "" : NO_PNG });
  }

  const copy = copierFor("copy-description", files.copy);
  onClicks({
    "print-now": () => print(),
    "save-png": () => save("png"),
    "save-svg": () => save("svg"),
    "copy-description": () => copy(picture()?.description.summary ?? ""),
  });
  // In a frame, printing the host's page prints the board as it shows, and not a worksheet.
  const isOffered = () => Boolean(printing.value.offer && (printing.value.open || !isEmbedded));
  addEventListener("beforeprint", () => {
    const { offer } = printing.value;
    if (!offer || !isOffered()) return;
    if (!("booklet" in offer)) takeUp(offer);
    loadPaper(batchOf(offer), choicesIn(printing.value, today()), !isAppleWebKit);
  });
  printing.watch(({ open }) => {
    document.documentElement.toggleAttribute("data-sheet", isOffered());
    if (!open) {
      dialog.close();
      if (!isOffered()) clearPaper();
    }
    gatherSheets();
    fetchSentences();
    if (open) dialog.show();
  });
  for (const store of [printing, classSet, fetched]) store.watch(paintDialog);
  showProgress(app, "print-progress", ["classSet"], () => printing.update({ copies: 1 }));
  app.engine.watch(paintDialog);
}

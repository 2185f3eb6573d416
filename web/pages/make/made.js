// A finished puzzle, with its ways to be sent, changed and removed.

import { lengthOf } from "../../game/notes.js";
import { NOTES } from "../../generated/constants.js";
import { offerToPrint, openPrinting } from "../../print/printing.js";
import { t, tc } from "../../sentences.js";
import { changes, onClicks } from "../../ui/controls.js";
import { copierFor } from "../../ui/dialogs.js";
import { byId, setShown, setTexts, stamp } from "../../ui/dom.js";
import { offerEmbed } from "../embed/snippet.js";
import { newEdit, routeOf } from "./drafts.js";

/** @import { MadeView } from "../../generated/protocol" */
/** @import { EditDraft } from "./drafts.js" */
/** @import { Maker, State } from "./state.js" */

/** The puzzle that the address names. @param {State} state */
export const madeOn = ({ step, address, view }) =>
  step === "made" && view?.made?.id === address ? view.made : null;

/**
 * A puzzle's drafts know what its link does not: the words that were unticked or left out.
 * @param {State} state
 * @param {boolean} finished
 */
const draftOf = ({ drafts, address }, finished) =>
  /** @type {EditDraft | undefined} */ (
    drafts.find(
      (each) => each.kind === "edit" && each.replaces === address && each.finished === finished,
    )
  );

/** A duplicate must differ from its original, or the shelf would hold them as one. @param {string} title */
function titleOfCopy(title) {
  // Translators: a title for a duplicate of a puzzle that has none. It is a noun.
  if (!title) return tc("title", "Copy");
  const marked = (/** @type {string} */ title) => t("{title} (copy)", { title });
  const room = NOTES.longest.title - [...marked("")].length;
  return marked(lengthOf(title) > room ? [...title].slice(0, room).join("") : title);
}

/**
 * @param {import("../../app").App["platform"]} platform
 * @param {Maker} maker
 */
export function madeStep(platform, { state, write, ask, confirm, follow }) {
  const { copy, share, canShare } = platform.files;
  const copyLink = copierFor("made-copy", copy);
  const isNew = changes();
  const route = () => madeOn(state())?.play ?? "";
  const url = () => platform.address + route();

  /** @param {boolean} isDuplicate */
  function edit(isDuplicate) {
    const [made, underWay] = [madeOn(state()), draftOf(state(), false)];
    if (!made) return;
    if (underWay && !isDuplicate) return follow(routeOf(underWay), true);
    const { recipe, leftOut = [] } = { ...made, ...draftOf(state(), true) };
    // It counts as finished until it is changed, so a look alone leaves no draft on the list.
    const draft = isDuplicate
      ? newEdit({ ...recipe, title: titleOfCopy(recipe.title) }, { finished: true })
      : newEdit(recipe, { finished: true, replaces: made.id, leftOut });
    write(draft);
    follow(routeOf(draft), !isDuplicate);
  }

  onClicks({
    "made-copy": () => copyLink(url()),
    "made-share": async () => (await share({ url: url() })) || copyLink(url()),
    "made-print": () => openPrinting("paper"),
    "made-embed": () => offerEmbed(platform, route()),
    "made-edit": () => edit(false),
    "made-duplicate": () => edit(true),
    "made-remove": () =>
      confirm(
        t("Remove this puzzle from your list? Links that you have sent will still work."),
        t("Remove"),
        () => ask("make.remove", { made: state().address ?? "" }),
      ),
    "make-copy-yes": () => ask("make.copy", {}),
  });

  /** @param {State | null} now null when the page is left */
  return (now) => {
    const made = now && madeOn(now);
    const leftOut = (now && draftOf(now, true)?.leftOut) ?? [];
    if (!isNew([made, leftOut])) return;
    offerToPrint(made && { route: made.play, heading: made.heading, hasKey: true });
    if (!made) return;
    const { byline, message, language } = made.recipe;
    /** @param {MadeView["words"]} pairs */
    const listed = (pairs) =>
      pairs.map(([dt, dd]) => {
        const row = stamp("made-word", { dt, dd });
        if (language) row.firstElementChild?.setAttribute("lang", language);
        return row;
      });
    byId("made-play").setAttribute("href", made.play);
    byId("made-results").setAttribute("href", made.results);
    byId("made-show").setAttribute("href", `#/results/show/${made.id}`);
    byId("made-words").replaceChildren(...listed(made.words));
    byId("made-words").toggleAttribute("data-bare", !made.words.some(([, clue]) => clue));
    byId("made-reasons").replaceChildren(...listed(leftOut));
    setTexts({ "made-byline": byline, "made-message": message });
    setShown({
      "made-share": canShare({ url: url() }),
      "made-left-out": leftOut.length,
      "made-byline-part": byline,
      "made-message-part": message,
    });
  };
}

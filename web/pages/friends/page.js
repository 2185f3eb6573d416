// The table of friends.

import { routeIn } from "../../game/addresses.js";
import { t } from "../../sentences.js";
import { Store } from "../../store.js";
import { changes, onClicks, radios, setEnabled } from "../../ui/controls.js";
import { copierFor } from "../../ui/dialogs.js";
import { byId, setShown, setTexts, stamp } from "../../ui/dom.js";
import { languageInUse } from "../../ui/puzzle-language.js";
import { friendDialog, linkTo } from "./friend.js";
import { pasteDialog } from "./pasting.js";
import { drawWeek } from "./picture.js";
import { paintPuzzle, paintWeek } from "./tables.js";

/** @import { FriendsView } from "../../generated/protocol" */

/** @type {import("../../app").Page<"friends">} */
export default function (app) {
  const { router, files, isAppleWebKit } = app.platform;
  const tabs = radios("friends-series");
  const [shareWeek, invite] = [sharerFor("share-week"), sharerFor("invite")];
  /** The picture is drawn ahead of time, since Safari shares only inside the click. */
  const state = new Store({
    view: /** @type {FriendsView | null} */ (null),
    picture: /** @type {File | null} */ (null),
    showsAll: false,
  });
  const openFriend = friendDialog(app);
  const [isNewPuzzle, isNewWeek, areNewLists] = [changes(), changes(), changes()];
  pasteDialog(app);

  const open = (/** @type {string} */ id) =>
    id === "me" ? app.ownName.edit() : openFriend(id, state.value.view?.everyone ?? []);

  /** By the share sheet, or else the clipboard. @param {string} id of the button */
  function sharerFor(id) {
    const copy = copierFor(id, files.copy);
    return async (text = "") => {
      if (!files.canShare({ text }) || !(await files.share({ text }))) copy(text);
    };
  }

  /** @type {(edit: "merge" | "distinguish" | "separate", who: string, text?: string) => void} */
  const change = (edit, who, text = "") =>
    app.ask("friend", { edit, who, text }, { outlivesReload: true });

  /** @param {"merge" | "distinguish"} edit */
  function answer(edit) {
    const question = state.value.view?.question;
    if (question) change(edit, question.who, question.other);
  }

  /** @type {(text: string, onclick: () => void) => HTMLElement} */
  const button = (text, onclick) => Object.assign(stamp("button", { "": text }), { onclick });

  /** @param {FriendsView["week"]} week */
  async function prepare(week) {
    state.update({ picture: null });
    const blob = week && (await drawWeek(week));
    const picture = blob && new File([blob], "waffle-week.png", { type: blob.type });
    if (JSON.stringify(week) === JSON.stringify(state.value.view?.week)) state.update({ picture });
    return picture;
  }

  state.watch(({ view, showsAll }) => {
    const isEmpty = Boolean(view?.invitation);
    setShown({
      "no-friends": isEmpty,
      standings: view && !isEmpty,
      "friends-elsewhere": view,
      "open-naming": view && !isEmpty,
    });
    byId("open-paste").classList.toggle("link", isEmpty);
    if (!view) return;
    const { series, puzzle, week, earlier, later, rule, elsewhere, everyone, merges, question } =
      view;
    tabs.value = series;
    setShown({
      "friends-all-series": series,
      "friends-english": series && series !== "daily" && router.parts()[2] !== "en",
      "friends-steps": week,
      "all-friends": everyone.length + merges.length,
      namesakes: question,
    });
    setEnabled({ "week-back": Boolean(earlier), "week-next": Boolean(later) });
    setTexts({
      "namesakes-text": question?.text ?? "",
      "friends-rule": rule,
      "everyone-heading": t("All friends ({number})", { number: everyone.length }),
    });
    if (isNewPuzzle([puzzle, showsAll])) {
      paintPuzzle(puzzle, showsAll || !week?.days.length, ({ id, compare }) =>
        compare ? router.follow(compare) : open(id),
      );
    }
    if (isNewWeek(week)) {
      paintWeek(week, open);
      prepare(week);
    }
    if (!areNewLists([elsewhere, everyone, merges])) return;
    byId("friends-elsewhere").replaceChildren(...elsewhere.map(linkTo));
    byId("everyone").replaceChildren(
      ...everyone.map(([id, name]) => button(name, () => open(id))),
      ...merges.map(([id, text]) => button(text, () => change("separate", id))),
    );
  });

  setShown({ "friends-apple": isAppleWebKit });
  tabs.onChange(() => router.follow(routeIn(languageInUse(app), `friends/${tabs.value}`), true));
  onClicks({
    "open-naming": app.ownName.edit,
    "week-back": () => router.follow(state.value.view?.earlier ?? "", true),
    "week-next": () => router.follow(state.value.view?.later ?? "", true),
    "all-players": () => state.update({ showsAll: true }),
    invite: () => invite(state.value.view?.invitation),
    "namesakes-yes": () => answer("merge"),
    "namesakes-no": () => answer("distinguish"),
    "share-week": () => app.ownName.before(() => shareWeek(state.value.view?.week?.text)),
    "picture-week": () =>
      app.ownName.before(async () => {
        const picture = state.value.picture ?? (await prepare(state.value.view?.week ?? null));
        if (!picture) return;
        const data = { files: [picture] };
        if (!files.canShare(data) || !(await files.share(data))) files.download(picture);
      }),
  });

  return {
    paint: (view) => state.update({ view }),
    preview: () => state.update({ view: null }),
    leave: () => state.update({ view: null, showsAll: false }),
  };
}

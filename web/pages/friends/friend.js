// One friend: the games that can be compared, and renaming, merging or removing them.

import { t } from "../../sentences.js";
import { Store } from "../../store.js";
import { onClicks, onEnter } from "../../ui/controls.js";
import { askFirst, Dialog } from "../../ui/dialogs.js";
import { byId, setShown, setTexts, stamp } from "../../ui/dom.js";

/** @import { FriendsView, Offer, Requests } from "../../generated/protocol" */

/** @param {Offer} offer */
export function linkTo({ text, route }) {
  const link = stamp("link", { "": text });
  link.setAttribute("href", route);
  return link;
}

/**
 * @param {import("../../app").App} app
 * @returns {(who: string, everyone: FriendsView["everyone"]) => void} opens it
 */
export function friendDialog({ ask }) {
  const [name, same] = [
    byId("friend-name", HTMLInputElement),
    byId("friend-same", HTMLSelectElement),
  ];
  const dialog = new Dialog("friend");
  const state = new Store({ who: "", label: "", fault: "" });
  state.watch(({ label, fault }) => {
    setTexts({ "friend-heading": label, "friend-fault": fault });
    setShown({ "friend-fault": fault });
  });

  /** @type {(edit: Requests["friend"]["fields"]["edit"], text: string) => Promise<void>} */
  async function change(edit, text) {
    const { refusal } = await ask(
      "friend",
      { edit, who: state.value.who, text },
      { outlivesReload: true },
    );
    state.update({ fault: refusal });
    if (!refusal) dialog.close();
  }

  const rename = () => change("rename", name.value);
  onEnter(name, rename);
  onClicks({
    "friend-rename": rename,
    "friend-merge": () => {
      if (same.value) change("merge", same.value);
      else state.update({ fault: t("Choose who they are the same person as.") });
    },
    "friend-remove": () => {
      const text = t(
        "Remove {name} and their results? A link that they make after today adds them again.",
        { name: state.value.label },
      );
      askFirst({ text, yes: t("Remove") }, () => change("remove", ""));
    },
  });

  return async (who, everyone) => {
    const { value: friend } = await ask("friends.friend", { who }, { replaces: true });
    if (!friend) return;
    setTexts({ "friend-note": friend.note || t("Compare swap by swap:") });
    byId("friend-games").replaceChildren(...friend.games.map(linkTo));
    const others = [
      ["", t("The same person as…")],
      ...everyone,
      ["me", t("Me, on another device")],
    ];
    same.replaceChildren(
      ...others.filter(([other]) => other !== who).map(([other, text]) => new Option(text, other)),
    );
    setShown({ "friend-remove": friend.canRemove });
    name.value = friend.name;
    state.update({ who, label: friend.name, fault: "" });
    dialog.show();
  };
}

// With two players or more, the name in use is always in sight.

import { t } from "../../sentences.js";
import { byId, setShown, setTexts } from "../../ui/dom.js";

/** @param {import("../../platform/players.js").Player | undefined} player */
export const nameOf = (player) => player?.name || t("No name");

/** @param {import("../../app").App} app */
export function showNameInUse({ platform: { players } }) {
  players.roster.watch(({ all }) => {
    const [name, isShared] = [nameOf(players.playing()), all.length > 1];
    document.documentElement.toggleAttribute("data-several", isShared);
    setShown({ "open-players": isShared, "framed-players": isShared });
    setTexts({
      "name-in-use": name,
      "framed-players": name,
      "settings-players": isShared ? t("Players") : t("Add a player"),
    });
    for (const id of ["open-players", "framed-players"]) {
      byId(id).setAttribute("aria-label", t("{name} is playing. Change player", { name }));
    }
  });
}

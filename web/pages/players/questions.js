// The two times that Waffle cannot tell who someone is: a changed name, and a stranger's backup.

import { BACKUP, MAX_PLAYERS } from "../../generated/constants.js";
import { t } from "../../sentences.js";
import { Dialog } from "../../ui/dialogs.js";
import { byId, setTexts } from "../../ui/dom.js";
import { element } from "../../ui/elements.js";
import { showNews } from "../../ui/news.js";
import { FULL, handTo, isSameName, NO_ROOM } from "./dialog.js";
import { nameOf } from "./name-in-use.js";

/** @import { App } from "../../app" */
/** @typedef {[string, () => unknown]} Answer its label, and what it does */

const dialog = new Dialog("who");

/** @type {(heading: string, text: string, answers: Answer[]) => void} */
function askWho(heading, text, answers) {
  setTexts({ "who-heading": heading, "who-text": text });
  const buttons = answers.map(([label, action]) => {
    const button = element("button", { type: "button" }, label);
    button.onclick = () => {
      dialog.close();
      action();
    };
    return button;
  });
  byId("who-answers").replaceChildren(...buttons);
  dialog.show();
}

/**
 * @param {App} app
 * @param {string} name that has been typed in place of the player's own
 * @param {() => void} rename
 */
export async function askIfSamePerson({ ask, platform, playing }, name, rename) {
  const { players } = platform;
  const [was, { all, inUse }] = [nameOf(players.playing()), players.roster.value];
  const known = all.find((each) => each.place !== inUse && isSameName(each.name, name));
  const route = playing.value.game?.position.route ?? "";
  const { value: game } = await ask("lastGame", { route }, { replaces: true });

  /** @param {boolean} hasPlayed */
  async function handOver(hasPlayed) {
    if (!known && all.length >= MAX_PLAYERS) return showNews(FULL);
    const place = known?.place ?? players.name(name);
    if (place === null) return showNews(NO_ROOM);
    const moved =
      hasPlayed && game ? await ask("giveGame", { route: game.route, to: place }) : null;
    if (moved?.refusal) return showNews(moved.refusal);
    handTo(platform, place, game?.route ?? "");
  }

  /** @type {Answer[]} */
  const others = game
    ? [
        [t("Someone else, who played “{puzzle}”", { puzzle: game.title }), () => handOver(true)],
        [t("Someone else, who has yet to play it"), () => handOver(false)],
      ]
    : [[t("Someone else"), () => handOver(false)]];
  askWho(
    t("Who is {name}?", { name }),
    known
      ? t(
          "{other} already plays on this device. If you are {name}, close this and choose another name.",
          { other: known.name, name: was },
        )
      : t(
          "The games here belong to {name}. Someone else gets games of their own, and their own row in friends' tables.",
          { name: was },
        ),
    known ? others : [[t("{name}, under a new name", { name: was }), rename], ...others],
  );
}

/**
 * @param {App} app
 * @param {string} name in the backup, if it has one
 * @param {(whose: string) => void} take
 */
export function askWhoseGames({ platform }, name, take) {
  const here = platform.players.roster.value.all.map(
    (player) => /** @type {Answer} */ ([nameOf(player), () => take(player.place)]),
  );
  askWho(
    t("Whose games are these?"),
    name ? t("The name in the backup is {name}.", { name }) : t("The backup has no name in it."),
    [[t("A new player"), () => take(BACKUP.newPlayer)], ...here],
  );
}

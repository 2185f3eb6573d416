// Who is playing: changing player, adding one and removing one. None of it needs the engine.

import { wholeRoute } from "../../game/addresses.js";
import { lengthOf, oneLine } from "../../game/notes.js";
import { MAX_PLAYERS, NOTES } from "../../generated/constants.js";
import { t } from "../../sentences.js";
import { Store } from "../../store.js";
import { announce, changes, onClicks, onEnter } from "../../ui/controls.js";
import { closeDialogs, Dialog } from "../../ui/dialogs.js";
import { byId, setShown, setTexts } from "../../ui/dom.js";
import { element } from "../../ui/elements.js";
import { nameOf } from "./name-in-use.js";

/** @import { App } from "../../app" */

export const FULL = t("A device holds up to {most} players. Remove one to add another.", {
  most: MAX_PLAYERS,
});
export const NO_ROOM = t("This browser's storage is full or blocked, so nobody was added.");

/** @type {(first: string, second: string) => boolean} */
export const isSameName = (first, second) => first.toLowerCase() === second.toLowerCase();

/**
 * @param {App["platform"]} platform
 * @param {string} place
 * @param {string} route to open for them; with none, the address stays
 */
export function handTo({ players, router }, place, route) {
  closeDialogs(); // while whatever they put back still goes to the last player
  if (place === players.inUse()) return;
  if (route) router.show(route, true);
  players.use(place);
  announce(t("{name} is playing.", { name: nameOf(players.playing()) }));
}

/** @param {App} app */
export function playersDialog({ platform, playing }) {
  const { players, backups } = platform;
  const [first, field] = [byId("first-name", HTMLInputElement), byId("new-name", HTMLInputElement)];
  const dialog = new Dialog("who-plays", () => {
    first.value = field.value = "";
  });
  const removing = new Dialog("removing");
  /** `route` is the puzzle that the next player begins on. */
  const state = new Store({ route: "", fault: "" });
  const isNewList = changes();

  const needsFirstName = () => players.roster.value.all.length === 1 && !players.playing()?.name;

  /** @param {string} place */
  const choose = (place) => handTo(platform, place, state.value.route);

  /** @param {string[]} names that are about to be given */
  function faultIn(names) {
    const { all } = players.roster.value;
    const taken = [...all.map(({ name }) => name), ...names.slice(1)];
    if (all.length >= MAX_PLAYERS) return FULL;
    if (!names[0]) return t("Type the new player's name.");
    if (names.some((name) => lengthOf(name) > NOTES.longest.name)) {
      return t("A name has up to {most} characters.", { most: NOTES.longest.name });
    }
    const isTaken = taken.some((name) => isSameName(name, names[0] ?? ""));
    return isTaken ? t("Someone here has that name. Add an initial, to tell the two apart.") : "";
  }

  function add() {
    const name = oneLine(field.value);
    const firstName = needsFirstName() ? oneLine(first.value) || first.placeholder : "";
    const fault = faultIn([name, firstName]);
    if (fault) return state.update({ fault });
    const isFirstNamed = !firstName || players.name(firstName, players.inUse()) !== null;
    const place = isFirstNamed ? players.name(name) : null;
    if (place === null) state.update({ fault: NO_ROOM });
    else choose(place);
  }

  /** @param {boolean} isTurn the next player is to have the very puzzle that is on show */
  function show(isTurn) {
    const route = playing.value.game?.position.route ?? "";
    // Each player begins a set at their own first unfinished board.
    state.update({
      route: isTurn || route.startsWith("#/made/") ? wholeRoute(route) : "",
      fault: "",
    });
    dialog.show();
    if (players.roster.value.all.length === 1) (needsFirstName() ? first : field).focus();
  }

  function paintOffers() {
    const { game, isOver } = playing.value;
    const isMade = game?.position.route.startsWith("#/made/");
    const isLikely = isMade || players.roster.value.all.length > 1;
    setShown({
      "next-player": isLikely,
      "early-turn": isOver && isLikely,
      "options-turn": isMade || isOver || game?.position.decided,
    });
  }

  state.watch(({ fault }) => {
    setTexts({ "players-fault": fault });
    setShown({ "players-fault": fault });
  });
  playing.watch(paintOffers);
  players.roster.watch(({ all, inUse }) => {
    const [name, isShared] = [nameOf(players.playing()), all.length > 1];
    paintOffers();
    setShown({
      "player-list": isShared,
      "remove-player": isShared,
      "players-about": !isShared,
      "first-player": needsFirstName(),
    });
    setTexts({
      "remove-player": t("Remove {name}", { name }),
      "removing-text": t(
        "Remove {name} from this device? Their games, streaks, friends and made puzzles go too. Only a backup can bring them back.",
        { name },
      ),
    });
    if (!isNewList([all, inUse])) return;
    const buttons = all.map((player) => {
      const marks = player.place === inUse && { "aria-current": "true" };
      const button = element("button", { type: "button", dir: "auto", ...marks }, nameOf(player));
      button.onclick = () => choose(player.place);
      return button;
    });
    byId("player-list").replaceChildren(...buttons);
  });

  onEnter(first, () => field.focus());
  onEnter(field, add);
  onClicks({
    "open-players": () => show(false),
    "framed-players": () => show(false),
    "settings-players": () => show(false),
    "next-player": () => show(true),
    "early-turn": () => show(true),
    "options-turn": () => show(true),
    "menu-stats": () => byId("open-stats").click(),
    "add-player": add,
    "remove-player": () => removing.show(),
    "removing-backup": () => backups.downloadBackup(players.inUse()),
    "removing-yes": () => players.roster.value.all.length > 1 && players.remove(players.inUse()),
  });
}

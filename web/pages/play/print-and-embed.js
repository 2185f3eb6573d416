// The buttons that print the game on show, or embed it in another site. Neither needs the engine.

import { titlesOf } from "../../game/titles.js";
import { offerToPrint, openPrinting } from "../../print/printing.js";
import { onClicks, setEnabled } from "../../ui/controls.js";
import { offerEmbed } from "../embed/snippet.js";

/** @param {import("../../app").App} app */
export function printAndEmbedButtons({ platform, playing }) {
  const actions = {
    "open-print": () => openPrinting("paper"),
    "open-picture": () => openPrinting("picture"),
    "open-embed": () => offerEmbed(platform, playing.value.game?.position.route ?? ""),
  };
  onClicks(actions);
  let isOffering = false;
  playing.watch(({ game, hasKey }) => {
    setEnabled(Object.fromEntries(Object.keys(actions).map((id) => [id, Boolean(game)])));
    if (game) {
      const [{ route }, { heading }] = [game.position, titlesOf(game)];
      offerToPrint({ route, heading, puzzle: game.puzzle, hasKey });
    } else if (isOffering) offerToPrint(null); // and never what another page has offered
    isOffering = Boolean(game);
  });
}

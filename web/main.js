// Wiring: it hands the platform and the engine's client to the pages, and paints the replies.

import { Client } from "./engine/client.js";
import { readGameRoute } from "./game/addresses.js";
import { adviceFor } from "./pages/backup/install-advice.js";
import { ownNameDialog } from "./pages/friends/own-name.js";
import play from "./pages/play/page.js";
import { showNameInUse } from "./pages/players/name-in-use.js";
import { storedSettings } from "./pages/settings/choices.js";
import { settingsDialog } from "./pages/settings/dialog.js";
import { carryDialog } from "./pages/statistics/carried-streak.js";
import { statisticsDialog } from "./pages/statistics/dialog.js";
import { everyMinute } from "./platform/clock.js";
import * as platform from "./platform/index.js";
import { importOwn } from "./platform/modules.js";
import { Offline } from "./platform/offline.js";
import { hasUnsaved, protect, watchWrites } from "./platform/storage.js";
import { pageCatalogue } from "./sentences.js";
import { Store } from "./store.js";
import { announce, onClicks } from "./ui/controls.js";
import { closeDialogs, onFirstDialog } from "./ui/dialogs.js";
import { afterPaint, setShown } from "./ui/dom.js";
import { frameFor } from "./ui/frame.js";
import { showNews } from "./ui/news.js";
import { noticesFor } from "./ui/notices.js";
import { puzzleLanguage } from "./ui/puzzle-language.js";
import { ignoreRepeats } from "./ui/taps.js";

/** @import { App, Page, Painter } from "./app" */

const { positions, router, swapQueue } = platform;
const NOT_TRANSLATED = "Your language did not load. Check your connection, then reload the page.";
const root = document.documentElement;

const client = new Client({
  prepare: loadTheRest,
  held: () => frame.held(),
  resumed: showNews,

  switched() {
    closeDialogs();
    setShown({ news: false });
    announce("");
    frame.clear();
    if (!isReady()) frame.preview(true);
    queueMicrotask(addOpenedResult); // after the new player's start
  },

  carryOut(effect, player, isCurrent) {
    if (effect.type === "remember") router.remember(effect.bookmarks, player);
    if (effect.type === "seen") positions.keep(effect, player);
    if (effect.type === "say" && isCurrent) announce(effect.text);
    if (effect.type === "navigate" && isCurrent) router.show(effect.route, effect.replace);
    if (effect.type === "drafts") platform.backups.keepDrafts(effect.drafts);
    if (effect.type === "whose") transfer.then(({ askWhose }) => askWhose(effect));
    if (effect.type === "finished") {
      protect();
      advice.finished(effect.streak);
    }
  },

  paint(view) {
    for (const part of [frame, statistics, carry, app.ownName, advice]) part.paint(view);
    if (view.hasPlayed && !app.settings.value.welcomed) app.settings.update({ welcomed: true });
  },
});
const { runner, ask, cancel, requests } = client;

/** @type {App["askWho"]} */
const askWho = {};
/** @type {App} */
const app = {
  platform,
  engine: runner.status,
  requests,
  ask,
  cancel,
  settings: storedSettings(platform),
  playing: new Store(
    /** @type {App["playing"]["value"]} */ ({ game: null, hasKey: false, isOver: false }),
  ),
  ownName: ownNameDialog({ ask, requests, askWho, platform }),
  askWho,
};
const offline = new Offline(() => frame.isAtRest() && !client.hasWork && !hasUnsaved());
const notices = noticesFor(app, runner.retry, offline);
watchWrites((isAllSaved) => (isAllSaved ? notices.saved() : notices.unsaved()));
const [statistics, carry] = [statisticsDialog(app), carryDialog(app)];
/** @typedef {ReturnType<typeof import("./later.js").backupDialog>} Transfer */
/** @type {(dialog: Transfer) => void} */
let supplyTransfer;
/** @type {Promise<Transfer>} It comes with later.js, and a tap made before then waits for it. */
const transfer = new Promise((resolve) => {
  supplyTransfer = resolve;
});
/** @param {string} [way] */
const openTransfer = (way) => transfer.then(({ show }) => show(way));
onClicks({ "open-transfer": () => openTransfer() });
const advice = adviceFor(app, openTransfer);
/** @type {Record<string, Painter<any>>} */
const pages = { play: play(app) };
const paintLanguage = puzzleLanguage(app, (language) => offline.keep("words", language));
offline.keep("sentences", pageCatalogue().language);
const frame = frameFor(app, pages, paintLanguage);
const isReady = () => runner.status.value.state === "ready";
let hasTheRest = false;

/** @param {boolean} afresh */
async function loadTheRest(afresh) {
  if (hasTheRest) return;
  /** @type {typeof import("./later.js")} */
  const later = await importOwn("later.js", afresh);
  /** @type {Record<string, Page<any>>} */
  const makers = later.pages;
  for (const [name, create] of Object.entries(makers)) pages[name] = create(app);
  later.wire(app);
  supplyTransfer(later.backupDialog(app));
  hasTheRest = true;
  frame.preview();
}

/** A friend's link counts even if it is left, or the tab is closed, before the engine is ready. */
async function addOpenedResult() {
  if (!readGameRoute(location.hash).challenge) return;
  advice.openedResult();
  const { value } = await ask("opened", { text: location.hash }, { outlivesReload: true });
  showNews(value?.text);
}

/** Set while the engine has nothing left to do, and its last view is painted. */
function markIdle() {
  const isBusy = Object.keys(requests.value.open).length || swapQueue.all().length;
  root.toggleAttribute("data-idle", isReady() && !isBusy);
}

addOpenedResult();
router.watch(() => {
  addOpenedResult();
  client.go();
  if (!isReady()) frame.preview(true);
}, frame.back);
onFirstDialog(router.holdBack);
everyMinute(() => (isReady() ? client.pulse() : frame.preview()));
// The swap's own frame comes first: a winning one's reply brings a whole ending to lay out.
swapQueue.watch(() => afterPaint(client.pulse));
for (const source of [swapQueue, requests, runner.status]) source.watch(markIdle);
ignoreRepeats();
settingsDialog(app);
showNameInUse(app);

// Housekeeping waits for the engine to start or fail, so as not to compete with it.
let kept = false;
runner.status.watch(({ state }) => {
  if (kept || state === "loading") return;
  kept = true;
  positions.forgetOld();
  if (!platform.isEmbedded) offline.start();
});

// Its own language's script would have removed this mark, so the news can only be in English.
if (root.hasAttribute("data-translating")) showNews(NOT_TRANSLATED);

// The board comes first: the engine's download would hold up the few bytes that it needs.
root.toggleAttribute("data-wired", true);
Promise.resolve(frame.preview(true)).then(() => runner.start());

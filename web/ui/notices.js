// News about the page itself: the engine's loading or failure, storage, updates and the host.

import { t } from "../sentences.js";
import { onClicks } from "./controls.js";
import { byId, setShown, setTexts } from "./dom.js";

/** @import { App, EngineStatus } from "../app" */
/** @import { Offline } from "../platform/offline.js" */

const OFFLINE = {
  whole: t("Ready to play offline."),
  filling: t("Saving a copy, to play offline…"),
  lacking: t("Not ready to play offline: some files did not arrive, or there is no room for them."),
  barred: t("Offline play is not available here. It needs https, and storage allowed."),
};

/**
 * What to tell a player who asks for something that needs the engine.
 * @param {EngineStatus} status
 */
export function waitingFor({ state, share }) {
  if (state === "ready") return "";
  return state === "failed"
    ? t("The game did not load.")
    : t("Loading, {percent}%.", { percent: Math.floor(share * 100) });
}

/**
 * Retry when the network returns, or as soon as a download that it interrupted gives up.
 * @param {App["engine"]} engine
 * @param {() => void} retry
 */
function retryWhenOnline(engine, retry) {
  let hasReturned = false;
  function resume() {
    const { state, canRetry } = engine.value;
    if (state === "loading") return;
    if (hasReturned && state === "failed" && canRetry) setTimeout(retry);
    hasReturned = false;
  }
  engine.watch(resume);
  addEventListener("online", () => {
    hasReturned = true;
    resume();
  });
}

/**
 * Once dismissed, the warning does not come back at every swap of the same game. A mark in the
 * masthead stands for it there, and a loss in any other game or page brings it back.
 */
function storageWarning() {
  /** @type {string | null} */
  let dismissedAt = null;
  const show = (/** @type {"notice" | "mark" | "nothing"} */ form) =>
    setShown({ unsaved: form === "notice", "unsaved-mark": form === "mark" });
  function warn() {
    dismissedAt = null;
    show("notice");
  }
  onClicks({
    "unsaved-mark": warn,
    "unsaved-dismiss"() {
      dismissedAt = location.hash;
      show("mark");
    },
  });
  return {
    /** Storage has refused a write. */
    unsaved() {
      if (location.hash !== dismissedAt) warn();
    },
    /** All that it refused has now been stored. */
    saved() {
      dismissedAt = null;
      show("nothing");
    },
  };
}

/**
 * @param {App} app
 * @param {() => void} retry
 * @param {Offline} offline
 */
export function noticesFor({ engine, platform }, retry, offline) {
  const { downloadBackup } = platform.backups;
  onClicks({
    retry,
    "failure-export": downloadBackup,
    "unsaved-export": downloadBackup,
    "gone-export": downloadBackup,
    "step-aside": offline.stepAside,
    "apply-update": () => offline.update(),
    "open-settings": () => engine.value.state === "loading" || offline.check(),
  });
  for (const button of document.querySelectorAll("[data-dismiss]")) {
    button.addEventListener("click", () => button.closest(".notice")?.setAttribute("hidden", ""));
  }
  const waits = document.querySelectorAll(".waiting span");

  engine.watch((status) => {
    document.documentElement.dataset.engine = status.state;
    byId("download", HTMLProgressElement).value = status.share;
    for (const wait of waits) wait.textContent = waitingFor(status);
    setTexts({ "failure-text": status.message });
    byId("failure").hidden = byId("failure-export").hidden = status.state !== "failed";
    byId("retry").hidden = !status.canRetry;
  });
  retryWhenOnline(engine, retry);

  let wasOffered = false;
  offline.status.watch(({ copy, hasUpdate }) => {
    setTexts({ offline: OFFLINE[copy] });
    if (hasUpdate && !wasOffered) byId("update").hidden = false;
    wasOffered = hasUpdate;
  });

  offline.host.watch(({ isGone }) => setShown({ gone: isGone }));

  return storageWarning();
}

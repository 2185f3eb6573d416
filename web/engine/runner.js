// Starts the worker, and notices when it fails. It carries one message at a time.

import { isAppleWebKit, obstacle } from "../platform/browser.js";
import { build, folder, isSuperseded } from "../platform/build.js";
import { cataloguePath } from "../platform/catalogues.js";
import { refetch } from "../platform/refetch.js";
import { pageCatalogue, t } from "../sentences.js";
import { Store } from "../store.js";

/** @import { EngineStatus } from "../app" */
/** @import { Envelope, Reply } from "../generated/protocol" */
/** @import { Attachment, FromWorker, ToWorker } from "../platform/types" */

const SECONDS_OF_SILENCE = 40;
const SCRIPT = new URL("worker.js", import.meta.url);

const FAILURES = {
  download: t(
    "Part of the game is missing or did not arrive whole. Check your connection, then retry. Your games are safe.",
  ),
  silence: t("The game stopped answering. Retry to start it again. Your games are safe."),
  crash: t("The game stopped unexpectedly. Retry to start it again. Your games are safe."),
};

/**
 * @typedef {object} Listener
 * @property {(afresh: boolean) => Promise<void>} prepare loads the pages that it will have painted
 * @property {() => void} loaded
 * @property {(reply: Reply) => void} replied
 * @property {(share: number) => void} fetching a part of the engine that the request needs
 * @property {(hasArrived: boolean) => void} fetched the request must now be sent again
 * @property {() => void} failed
 */

export class Runner {
  status = new Store(
    /** @type {EngineStatus} */ ({ state: "loading", share: 0, message: "", canRetry: false }),
  );
  isLoaded = false;
  /** @type {Worker | null} */
  #worker = null;
  #isAwaited = false;
  #silence = 0;
  #listener;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
    // Seconds are counted, not read off the clock, so that a sleeping device is not a silence.
    setInterval(() => {
      const isSilent = this.#isAwaited && !document.hidden;
      if (isSilent && ++this.#silence > SECONDS_OF_SILENCE) this.#fail("silence");
    }, 1000);
  }

  /** @param {boolean} afresh pass over the browser's cache, which may hold a damaged file */
  async start(afresh = false) {
    const message = obstacle();
    if (message) return this.status.update({ state: "failed", message, canRetry: false });
    this.#worker?.terminate();
    this.#silence = 0;
    this.status.update({ state: "loading", share: 0 });
    try {
      await this.#listener.prepare(afresh);
    } catch {
      return this.#fail("download");
    }
    this.#worker = new Worker(SCRIPT, { type: "module" });
    this.#worker.onmessage = (message) => this.#receive(message.data);
    this.#worker.onerror = () => this.#fail(this.isLoaded ? "crash" : "download");
    const { language } = pageCatalogue();
    const catalogue = language === "en" ? "" : `${cataloguePath(language)}.json`;
    this.#post({ kind: "load", build, base: folder, catalogue, afresh, avoidGc: isAppleWebKit });
  }

  /** Requests that were waiting are still carried out, unless the host now has another build. */
  retry = async () => {
    const mayBeGone = this.status.value.message === FAILURES.download;
    this.status.update({ state: "loading", share: 0 });
    const [isGone] = await Promise.all([mayBeGone && isSuperseded(), refetch(SCRIPT)]);
    if (isGone) location.reload();
    else this.start(true);
  };

  /**
   * @param {Envelope} envelope
   * @param {Attachment | undefined} attachment
   * @param {boolean} isCutOff a part that it needs could not be fetched
   */
  send(envelope, attachment, isCutOff) {
    this.#post({ kind: "request", json: JSON.stringify(envelope), attachment, isCutOff });
  }

  /** @param {ToWorker} message */
  #post(message) {
    this.#isAwaited = true;
    this.#worker?.postMessage(message);
  }

  /** @param {FromWorker} message */
  #receive(message) {
    this.#silence = 0;
    this.#isAwaited = message.kind === "progress" || message.kind === "fetching";
    if (message.kind === "progress") {
      this.status.update({ share: message.share });
    } else if (message.kind === "fetching") {
      this.#listener.fetching(message.share);
    } else if (message.kind === "fetched") {
      this.#listener.fetched(message.hasArrived);
    } else if (message.kind === "failed") {
      console.error(message.detail);
      this.#fail(message.cause);
    } else if (message.kind === "ready") {
      this.isLoaded = true;
      this.#listener.loaded();
    } else {
      this.#listener.replied(JSON.parse(message.json));
    }
  }

  /** @param {keyof typeof FAILURES} cause */
  #fail(cause) {
    this.#worker?.terminate();
    this.#worker = null;
    this.isLoaded = this.#isAwaited = false;
    this.status.update({ state: "failed", message: FAILURES[cause], canRetry: true });
    this.#listener.failed();
  }
}

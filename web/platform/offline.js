// Keeps the site for offline use, and takes up newer builds. None of it needs the engine.

import * as swapQueue from "../engine/swap-queue.js";
import { GAME_PREFIX } from "../generated/constants.js";
import { Store } from "../store.js";
import { build, folder } from "./build.js";
import { forgetRedirects, hasDeparted } from "./departure.js";
import { ownKeys } from "./player-keys.js";

/** @import { OfflineStatus } from "../app" */
/** @import { FromKeeper } from "./types" */

const HOUR = 3_600_000;
// A page that is being left is hidden too, and must not pull its build from under the next one.
const HIDDEN_FOR = 1000;

/** Whether anyone has played on this device. */
export const hasGames = () => ownKeys(GAME_PREFIX).length + swapQueue.players().length > 0;

/**
 * Have a service worker check its files, and fetch any that it lacks.
 * @param {ServiceWorker} keeper
 * @param {Set<string>} wanted begins the names of files that it would otherwise leave until needed
 * @param {(report: FromKeeper) => void} listener
 * @returns {Promise<void>} settles when it has finished
 */
const ask = (keeper, wanted, listener) =>
  new Promise((finish) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => {
      listener(data);
      if (data.copy !== "filling") finish();
    };
    keeper.postMessage({ wanted: [...wanted] });
    keeper.postMessage("check", [port2]);
  });

export class Offline {
  status = new Store(/** @type {OfflineStatus} */ ({ copy: "filling", hasUpdate: false }));
  /** Whether the site has moved or been taken down, so that this page is only the kept copy. */
  host = new Store({ isGone: false });
  /** @type {ServiceWorkerRegistration | undefined} */
  #registration;
  /** @type {Set<string>} */
  #wanted = new Set();
  #checking = Promise.resolve();
  #isAtRest;

  /** @param {() => boolean} isAtRest whether a reload would lose nothing */
  constructor(isAtRest) {
    this.#isAtRest = isAtRest;
  }

  async start() {
    await this.check();
    // An installed app can stay open for weeks, and the browser only looks when a page loads.
    let checked = Date.now();
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) return this.#updateUnseen();
      if (Math.abs(Date.now() - checked) < HOUR) return;
      checked = Date.now();
      this.check();
    });
    addEventListener("online", this.check);
  }

  /** Any app on this origin can empty its caches or drop its workers, so nothing is assumed. */
  check = async () => {
    const registration = await this.#register();
    if (!registration) return;
    this.#registration = registration;
    const follow = () => {
      for (const keeper of [registration.installing, registration.waiting]) {
        if (keeper) keeper.onstatechange = this.#survey;
      }
    };
    registration.onupdatefound = follow;
    follow();
    this.#survey();
    registration.update().then(this.#hostAnswered, this.#askWhy);
  };

  /**
   * Keep all of a language's words or sentences. The English ones are always kept.
   * @type {(kind: "words" | "sentences", language: string) => void}
   */
  keep = (kind, language) => {
    if (language === "en" || this.#wanted.has(`${kind}-${language}`)) return;
    this.#wanted.add(`${kind}-${language}`);
    if (this.#registration) this.#survey();
  };

  #hostAnswered = () => {
    forgetRedirects();
    this.host.update({ isGone: false });
  };

  #askWhy = async () => {
    if (!navigator.serviceWorker.controller || !(await hasDeparted())) return;
    // Saves belong to the origin, and this copy is the last page that can export them.
    if (hasGames() || !this.#isAtRest()) this.host.update({ isGone: true });
    else this.stepAside();
  };

  /** Drop the kept copy and load whatever the host has now. The saves stay. */
  stepAside = async () => {
    await this.#registration?.unregister();
    await this.#checking; // or it would put back what is deleted
    // sw.js names its caches in this way.
    const ours = (await caches.keys()).filter((name) => name.startsWith(`waffle ${folder} `));
    await Promise.all(ours.map((name) => caches.delete(name)));
    forgetRedirects();
    location.reload();
  };

  async #register() {
    try {
      return await navigator.serviceWorker.register(`${folder}sw.js`, { updateViaCache: "none" });
    } catch (error) {
      // Plain http, or blocked storage: the game works, but only online.
      const isBarred = !(error instanceof TypeError && "serviceWorker" in navigator);
      this.status.update({ copy: isBarred ? "barred" : "lacking" });
      return undefined;
    }
  }

  #survey = () => {
    const { active, waiting, installing } = this.#registration ?? {};
    if (!active) return this.status.update({ copy: waiting || installing ? "filling" : "lacking" });
    // One that has since been replaced may answer last.
    this.#checking = ask(
      active,
      this.#wanted,
      ({ copy }) => active === this.#registration?.active && this.status.update({ copy }),
    );
    if (!waiting) return;
    ask(waiting, this.#wanted, ({ id, copy }) => {
      if (copy !== "whole") return;
      // With the old copy gone, this page came from the host and is the new build already.
      if (id === build.id) return waiting.postMessage("take over");
      this.status.update({ hasUpdate: true });
      this.#updateUnseen();
    });
  };

  /** @param {() => boolean} mayReload asked last of all, since the change takes a moment */
  update(mayReload = () => true) {
    const reload = () => mayReload() && location.reload();
    const waiting = this.#registration?.waiting;
    if (!waiting) return reload(); // another tab has made the change
    waiting.addEventListener("statechange", () => waiting.state === "activated" && reload());
    waiting.postMessage("take over");
  }

  #updateUnseen() {
    const isFree = () => document.hidden && this.status.value.hasUpdate && this.#isAtRest();
    setTimeout(() => isFree() && this.update(isFree), HIDDEN_FOR);
  }
}

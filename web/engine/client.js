// The one way to ask the engine. Requests wait until it has loaded, and then go one at a time. A
// long one is worked on a slice at a time, so that others pass it and it can be cancelled. Each
// is one player's, and its writes go to that player whoever has the device by then.

import { address, isEmbedded } from "../platform/build.js";
import { furthestDate, today } from "../platform/clock.js";
import { inUse, ME, refresh, roster } from "../platform/players.js";
import * as router from "../platform/router.js";
import { t } from "../sentences.js";
import { Store } from "../store.js";
import { Runner } from "./runner.js";
import * as saves from "./saves.js";
import * as stored from "./stored-requests.js";
import * as swapQueue from "./swap-queue.js";

/** @import { App, AskOptions, OpenRequests, Outcome } from "../app" */
/** @import { Effect, QueuedSwap, Reply, View } from "../generated/protocol" */

/**
 * @typedef {object} Request
 * @property {number} id
 * @property {string} player
 * @property {string} type
 * @property {Record<string, unknown>} fields
 * @property {AskOptions["attachment"]} attachment
 * @property {string} key that it is stored under, if it outlives a reload
 * @property {boolean} isStored
 * @property {boolean} [isCutOff] a part of the engine that it needs could not be fetched
 * @property {number | null} progress null until the engine has begun it
 * @property {(outcome: Outcome<any>) => void} settle
 */

/**
 * @typedef {object} Listener
 * @property {(afresh: boolean) => Promise<void>} prepare loads the pages that it will have painted
 * @property {() => string} held the route of a game that must stay on show when the engine starts
 * @property {(effect: Effect, player: string, isCurrent: boolean) => void} carryOut
 * @property {(view: View) => void} paint
 * @property {() => void} switched another player now has this tab
 * @property {(text: string) => void} resumed a request from an earlier visit has been answered
 */

const NO_ROOM = t("This browser's storage is full or blocked, so nothing was changed.");
const STOPPED = t("The game stopped, and nothing was changed. Retry, and then try again.");

export class Client {
  requests = new Store(/** @type {OpenRequests} */ ({ open: {} }));
  /** @type {Request[]} the next to go is first */
  #open = [];
  /** @type {{request: Request, swaps: QueuedSwap[]} | null} what the engine is busy with */
  #sent = null;
  #lastId = 0;
  #mustUndo = false;
  #listener;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
    this.runner = new Runner({
      prepare: listener.prepare,
      loaded: () => {
        saves.doubtAll();
        this.#begin();
      },
      replied: (reply) => this.#receive(reply),
      fetching: (share) => this.#showFetching(share),
      fetched: (hasArrived) => this.#sendAgain(hasArrived),
      failed: () => this.#recover(),
    });
    saves.watch(this.pulse);
    roster.watch((now, before) => this.#followPlayers(now, before));
  }

  /** @type {App["ask"]} */
  ask = (type, fields, { replaces, outlivesReload, attachment } = {}) =>
    new Promise((settle) => {
      if (replaces) this.#drop((each) => each.type === type && each.player === inUse());
      const key = outlivesReload ? stored.newKey(inUse()) : "";
      const isStored = Boolean(key) && stored.keep(key, type, fields);
      this.#open.push(this.#request(type, fields, { attachment, key, isStored, settle }));
      this.#next();
    });

  /** @type {(...types: string[]) => void} */
  cancel = (...types) => {
    this.#drop(({ type, player }) => types.includes(type) && player === inUse());
    this.#next();
  };

  /** Every request brings the date, the queued swaps and other tabs' writes, so any will do. */
  pulse = () => {
    const waiting = this.#open.filter((request) => request !== this.#sent?.request);
    const isDue = !waiting.some(({ player }) => player === inUse());
    if (isDue && this.runner.isLoaded) this.ask("pulse", {});
  };

  /** The address has changed, which cancels whatever the last page asked for. */
  go() {
    this.#drop(({ type }) => type.includes("."));
    if (this.runner.isLoaded) this.ask("go", router.visit(), { replaces: true });
    else this.#next();
  }

  /** Whether something that the player asked for has yet to be done. */
  get hasWork() {
    return this.#open.some(({ type }) => type !== "pulse" && type !== "go");
  }

  /** @type {(type: string, fields: Request["fields"], rest?: Partial<Request>) => Request} */
  #request(type, fields, rest) {
    const usual = { attachment: undefined, key: "", isStored: false, settle: () => undefined };
    return { ...usual, id: ++this.#lastId, player: inUse(), type, fields, progress: null, ...rest };
  }

  /** @param {(request: Request) => boolean} isUnwanted */
  #drop(isUnwanted) {
    for (const { key } of this.#open.filter(isUnwanted)) stored.forget(key);
    this.#open = this.#open.filter((request) => !isUnwanted(request));
  }

  #begin() {
    const [held, visit] = [this.#listener.held(), router.visit()];
    const start = { address, embedded: isEmbedded, ...visit, ...(held && { route: held }) };
    this.#open = [this.#request("start", start), ...this.#leftOver(), ...this.#open];
    this.#next();
  }

  /** @type {(player: string) => Request["settle"]} for a request that nobody is waiting on */
  #asNews(player) {
    return ({ value, refusal }) =>
      this.#listener.resumed(refusal || (player === inUse() ? value?.text : ""));
  }

  /** Stored requests that are not open here, and other players' swaps. */
  #leftOver(isWanted = (/** @type {string} */ _type) => true) {
    const requests = stored
      .all()
      .filter(({ key, type }) => isWanted(type) && !this.#open.some((each) => each.key === key))
      .map(({ key, player, type, fields }) =>
        this.#request(type, fields, { key, player, isStored: true, settle: this.#asNews(player) }),
      );
    const others = swapQueue.players().filter((player) => player !== inUse());
    return [...requests, ...others.map((player) => this.#request("pulse", {}, { player }))];
  }

  /**
   * @param {typeof roster.value} now
   * @param {typeof roster.value} before
   */
  #followPlayers(now, before) {
    if (now === before) return;
    const isHere = (/** @type {string} */ player) => now.all.some(({ place }) => place === player);
    if (!before.all.every(({ place }) => isHere(place))) {
      this.#drop(({ player }) => !isHere(player));
      saves.compare();
    }
    if (now.inUse !== before.inUse) return this.#handOver();
    if (!this.runner.isLoaded) return;
    this.#open.push(...this.#leftOver((type) => type === "name"));
    if (saves.hasNews()) this.pulse();
    this.#next();
  }

  /** Of what the last player asked for, only what would outlive a reload goes on. */
  #handOver() {
    this.#drop(({ key }) => !key);
    for (const request of this.#open) request.settle = this.#asNews(request.player);
    this.#listener.switched();
    if (this.runner.isLoaded) this.#begin();
    else this.#next();
  }

  #next() {
    const [request] = this.#open;
    if (request && this.runner.isLoaded && !this.#sent) this.#send(request);
    const open = this.#open.map(({ type, progress, isStored }) => [type, { progress, isStored }]);
    this.requests.update({ open: Object.fromEntries(open) });
  }

  /** @param {Request} request */
  #send(request) {
    const { id, player, type, fields, attachment, progress } = request;
    const [entropy = 0] = crypto.getRandomValues(new Uint32Array(1));
    const [swaps, isNew] = [swapQueue.all(player), progress === null];
    const envelope = {
      id,
      type,
      fields: isNew ? fields : null,
      wanted: this.#open.map((each) => each.id),
      player,
      ...saves.news(player, type === "start" || type === "pulse"),
      undo: this.#mustUndo,
      swaps,
      bookmarks: router.bookmarks(player),
      today: today(),
      furthest: furthestDate(),
      entropy,
    };
    this.#sent = { request, swaps };
    this.runner.send(envelope, isNew ? attachment : undefined, Boolean(request.isCutOff));
  }

  /** @param {number} share */
  #showFetching(share) {
    if (this.#sent) this.#sent.request.progress = share;
    this.#next();
  }

  /**
   * The engine stopped short for want of a part. What it did is undone, and it begins again.
   * @param {boolean} hasArrived
   */
  #sendAgain(hasArrived) {
    if (!this.#sent) return;
    Object.assign(this.#sent.request, { progress: null, isCutOff: !hasArrived });
    this.#mustUndo = true;
    this.#sent = null;
    this.pulse(); // in case the request has been cancelled, since it also carried swaps
    this.#next();
  }

  /** @param {Reply} reply */
  #receive(reply) {
    if (!this.#sent) return;
    const { request, swaps } = this.#sent;
    const [isWanted, isDone] = [this.#open.includes(request), reply.progress === null];
    // A stored request gives up its room to what it has brought.
    if (isDone) stored.forget(request.key);
    const outcome = isWanted ? saves.store(reply, request.player) : "cancelled";
    this.#mustUndo = outcome !== "stored";
    let isPainted = false;
    try {
      if (outcome === "overtaken") {
        // Another tab wrote first. The request begins again, from what that tab has stored.
        request.progress = null;
        if (request.key) stored.keep(request.key, request.type, request.fields);
        return;
      }
      this.#open = this.#open.filter((each) => each !== request);
      request.progress = reply.progress;
      if (isWanted && !isDone) this.#open.push(request);
      else if (isWanted) request.settle(this.#mustUndo ? { value: null, refusal: NO_ROOM } : reply);
      if (outcome !== "stored") return;
      isPainted = this.#show(reply, request.player, swaps);
      const writes = [reply.writes, ...Object.values(reply.otherWrites)].flat();
      if (writes.some(({ key }) => key === ME)) refresh();
    } finally {
      this.#sent = null;
      if (!isPainted || reply.view.busy || saves.hasNews()) this.pulse();
      this.#next();
    }
  }

  /**
   * A view of a page that has been left, or of another player's, is not painted.
   * @type {(reply: Reply, player: string, swaps: QueuedSwap[]) => boolean}
   */
  #show({ effects, view }, player, swaps) {
    const isLeft = this.#open.some(({ type }) => type === "go" || type === "start");
    const isCurrent = player === inUse() && !isLeft;
    for (const effect of effects) this.#listener.carryOut(effect, player, isCurrent);
    if (isCurrent || player !== inUse()) swapQueue.remove(swaps, player);
    if (!isCurrent) return false;
    this.#listener.paint(view);
    if (this.runner.status.value.state !== "ready") this.runner.status.update({ state: "ready" });
    return true;
  }

  /** The request that the engine stopped over is refused. The others wait for its next start. */
  #recover() {
    const failed = this.#open.find((request) => request === this.#sent?.request);
    this.#sent = null;
    this.#drop((request) => request === failed || ["start", "go", "pulse"].includes(request.type));
    for (const request of this.#open) Object.assign(request, { progress: null, isCutOff: false });
    failed?.settle({ value: null, refusal: STOPPED });
    this.#next();
  }
}

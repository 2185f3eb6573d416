// The messages between the page and its worker, and what the build tells them both.

/** What the build wrote into the page. Addresses are relative to the page. */
export interface Build {
  id: string;
  runtime: string;
  downloads: Record<"wasm" | "stdlib" | "engine", Download>;
  lock: object;
  parts: Record<string, Download & { onDemand: boolean }>;
  /** By language, what begins the paths of its files. */
  words: Record<string, { definitions: string; dates: string }>;
  /** The folder of every language's catalogues. */
  sentences: string;
}

export interface Download {
  url: string;
  bytes: number;
}

export type ToWorker =
  | {
      kind: "load";
      build: Build;
      base: string;
      catalogue: string;
      afresh: boolean;
      avoidGc: boolean;
    }
  | { kind: "request"; json: string; attachment?: Attachment; isCutOff: boolean };

/** Bytes that go beside a request. */
export type Attachment = Uint8Array;

/** A service worker's word on its build's files. "filling" is followed by one of the others. */
export interface FromKeeper {
  id: string;
  copy: "whole" | "filling" | "lacking";
}

export type FromWorker =
  | { kind: "progress"; share: number }
  | { kind: "ready" }
  | { kind: "fetching"; share: number }
  | { kind: "fetched"; hasArrived: boolean }
  | { kind: "reply"; json: string }
  | { kind: "failed"; cause: "download" | "crash"; detail: string };

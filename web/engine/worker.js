// Loads Pyodide and the engine, then passes each request to waffle.bridge.

import { refetch } from "../platform/refetch.js";
import { DownloadError, downloading, gunzip, whole } from "./download.js";
import { Parts } from "./parts.js";

/** @import { Build, Download, FromWorker, ToWorker } from "../platform/types" */

const CATALOGUE = "/sentences.json";

/** @type {Parts} */
let parts;
/** @type {(json: string, attachment: unknown, isCutOff: boolean) => string} */
let bridge;

/** @param {FromWorker} message */
const post = (message) => postMessage(message);

/**
 * Pyodide fetches its own files, with no progress, and hangs if WebAssembly fails to start.
 * Hand it the ones already on their way instead.
 * @param {Promise<WebAssembly.Module>} compiled
 * @param {Promise<Uint8Array<ArrayBuffer>>} stdlib
 * @returns {Promise<never>} rejects if WebAssembly fails to start
 */
function supply(compiled, stdlib) {
  globalThis.fetch = async (url) =>
    new Response(String(url).endsWith(".zip") ? await stdlib : null);
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (_source, imports) => {
      const started = compiled.then(async (module) => ({
        module,
        instance: await WebAssembly.instantiate(module, imports),
      }));
      started.catch(reject);
      return started;
    };
  });
}

/**
 * Pyodide tries small wasm-GC modules, and does without any that will not compile. On iOS 18 they
 * compile, and then hang or crash the tab (WebKit bug 293113). So refuse them here, by the byte
 * that begins every GC instruction, which holds however Pyodide comes to name or build them.
 */
function refuseWasmGc() {
  const [GC_PREFIX, SMALL] = [0xfb, 65_536];
  /** @param {any} source a module's bytes, or a module already compiled */
  const vet = (source) => {
    if (source.byteLength < SMALL && new Uint8Array(source).includes(GC_PREFIX)) {
      throw new WebAssembly.CompileError("wasm-GC is switched off");
    }
    return source;
  };
  const { compile, instantiate, Module } = WebAssembly;
  Object.assign(WebAssembly, {
    compile: async (/** @type {BufferSource} */ source) => compile(vet(source)),
    instantiate: async (/** @type {BufferSource} */ source, /** @type {any} */ imports) =>
      instantiate(vet(source), imports),
    Module: new Proxy(Module, { construct: (_, [source]) => new Module(vet(source)) }),
  });
}

/**
 * @param {Build} build
 * @param {string} base
 * @param {string} catalogue the path of the page's sentences; empty for English
 * @param {boolean} afresh
 */
async function load({ downloads, runtime, lock, parts: files }, base, catalogue, afresh) {
  const cache = afresh ? "reload" : "default";
  const total = Object.values(downloads).reduce((sum, file) => sum + file.bytes, 0);
  let done = 0;
  const arrived = (/** @type {number} */ bytes) => {
    done += bytes;
    post({ kind: "progress", share: done / total });
  };
  const get = (/** @type {Download} */ file) => {
    const response = fetch(base + file.url, { cache });
    return { response, bytes: downloading(response.then((r) => whole(r.clone(), file, arrived))) };
  };
  const wasm = get(downloads.wasm);
  const stdlib = get(downloads.stdlib).bytes.then(gunzip);
  const engine = get(downloads.engine).bytes.then(gunzip);
  const sentences =
    catalogue && downloading(fetch(base + catalogue, { cache }).then((r) => r.json()));
  // Streaming compiles as the file arrives, but only if the host gives it the right type.
  const compiled = WebAssembly.compileStreaming(wasm.response).catch(async () =>
    WebAssembly.compile(await wasm.bytes),
  );
  const indexURL = `${base}${runtime}/`;
  const scripts = ["pyodide.js", "pyodide.asm.js"].map((name) => {
    const url = indexURL + name;
    return downloading(afresh ? refetch(url).then(() => import(url)) : import(url));
  });
  const env = { WAFFLE_SENTENCES: catalogue && CATALOGUE };
  const broken = supply(compiled, stdlib);
  const started = Promise.all(scripts).then(([loader, core]) =>
    loader.loadPyodide({
      indexURL,
      env,
      lockFileContents: lock,
      createPyodideModule: core.default,
    }),
  );
  const loaded = Promise.all([started, engine, sentences, stdlib, wasm.bytes, compiled]);
  const running = Promise.race([loaded, broken]);
  parts = new Parts(files, base, async (path, zip) => (await running)[0].FS.writeFile(path, zip));
  // The network would be idle while Python starts.
  Promise.all([engine, stdlib, wasm.bytes, ...scripts]).then(parts.follow, () => undefined);
  const [python, zip, messages] = await running;
  if (catalogue) python.FS.writeFile(CATALOGUE, JSON.stringify(messages));
  python.FS.writeFile("/engine.zip", zip);
  python.runPython("import sys; sys.path.insert(0, '/engine.zip')");
  bridge = python.pyimport("waffle.bridge").Bridge();
}

/** @param {Extract<ToWorker, {kind: "request"}>} request */
async function answer({ json, attachment, isCutOff }) {
  const reply = bridge(json, attachment, isCutOff);
  if (!reply.startsWith('{"missing"')) return post({ kind: "reply", json: reply });
  const { missing } = JSON.parse(reply);
  // The engine refuses a request that is cut off, unless it cannot so much as reply.
  if (isCutOff) throw new DownloadError(missing);
  const hasArrived = await parts.need(missing, (share) => post({ kind: "fetching", share }));
  post({ kind: "fetched", hasArrived });
}

/** @param {MessageEvent<ToWorker>} message */
self.onmessage = async ({ data }) => {
  try {
    if (data.kind === "load") {
      if (data.avoidGc) refuseWasmGc();
      await load(data.build, data.base, data.catalogue, data.afresh);
      post({ kind: "ready" });
    } else {
      await answer(data);
    }
  } catch (error) {
    const cause = error instanceof DownloadError ? "download" : "crash";
    post({ kind: "failed", cause, detail: String(error) });
  }
};

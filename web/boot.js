// Runs before the first paint. The build writes it into the page, so that it runs even when no
// other file loads, and can say why.

import { obstacle } from "./platform/browser.js";
import { pageLanguage } from "./platform/page-language.js";
import { refetch } from "./platform/refetch.js";
import { t } from "./sentences.js";

const root = document.documentElement;
root.dataset.page = "";
if (/[?&]embed\b/.test(location.search)) root.dataset.embed = "";

// Some hosts serve a folder's page without adding the slash that relative addresses need. A
// redirect would loop on those that take the slash off again.
if (location.protocol !== "file:" && !/\/(index)?$|\.html?$/.test(location.pathname)) {
  const { origin, pathname, search, hash } = location;
  try {
    history.replaceState(history.state, "", `${origin}${pathname}/${search}${hash}`);
  } catch {
    // A sandbox, which is explained below.
  }
}

let settings;
try {
  settings = JSON.parse(localStorage.getItem("waffle:settings") ?? "null");
} catch {
  // Blocked or unreadable: the defaults serve.
}
const systemTheme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
root.dataset.theme = ["light", "dark"].includes(settings?.theme) ? settings.theme : systemTheme;
if (settings?.palette === "contrast") root.dataset.palette = "contrast";

// In any other language the English stays out of sight until that language's script has replaced
// it. Only a script that the parser meets is sure to run before the modules, hence `write`.
const language = pageLanguage(settings?.language);
if (language !== "en") {
  root.dataset.translating = "";
  document.title = "Waffle";
  /** @type {(catalogue: import("./sentences.js").Catalogue, body: string) => void} */
  const translatePage = (waffleCatalogue, body) => {
    Object.assign(self, { waffleCatalogue });
    document.body.innerHTML = body; // the build's own HTML, with nothing of a player's in it
    root.lang = language;
    delete root.dataset.translating;
  };
  Object.assign(self, { translatePage });
  const folder = document.currentScript?.dataset.sentences;
  document.write(`<script defer src="${folder}/sentences-${language}.js"></script>`);
}

async function startAgain() {
  const links = [...document.querySelectorAll("link")].filter(({ rel }) =>
    /^(style|module)/.test(rel),
  );
  const urls = [...links.map(({ href }) => href), ...[...document.scripts].map(({ src }) => src)];
  await Promise.all(urls.filter(Boolean).map(refetch));
  location.reload();
}

/** Once main.js is running it explains its own failures. */
function explain() {
  delete root.dataset.translating;
  if (root.hasAttribute("data-wired")) return;
  const [notice, text, retry] = ["failure", "failure-text", "retry"].map((id) =>
    document.getElementById(id),
  );
  if (!notice || !text || !retry) return;
  text.textContent =
    obstacle() ||
    t("Part of the page did not load. Check your connection, then retry. Your games are safe.");
  retry.hidden = Boolean(obstacle());
  retry.onclick = startAgain;
  if (!obstacle()) addEventListener("online", startAgain);
  notice.hidden = false;
  root.dataset.engine = "failed";
}

// A module has run by now, unless it is missing, cut short or more than this browser can read.
addEventListener("DOMContentLoaded", explain);

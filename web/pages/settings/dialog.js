// The settings dialog. boot.js applies the stored theme and palette before the first paint.

import { onClicks, radios } from "../../ui/controls.js";
import { Dialog } from "../../ui/dialogs.js";
import { byId } from "../../ui/dom.js";
import { element, segments } from "../../ui/elements.js";
import { SETTINGS } from "./choices.js";
import { languageRow } from "./language.js";

/** @param {import("../../app").App} app */
export function settingsDialog(app) {
  const { settings, platform } = app;
  const root = document.documentElement;
  const dialog = new Dialog("settings");
  const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

  byId("offline").before(...languageRow(app));
  for (const [name, { label, choices }] of Object.entries(SETTINGS)) {
    if (!label || name === "language" || (name === "vibrate" && !platform.canVibrate)) continue;
    const parts = [element("span", {}, label), segments(name, label, Object.fromEntries(choices))];
    byId("offline").before(element("div", { class: "spread" }, ...parts));
    const group = radios(name);
    group.onChange(() =>
      settings.update({ [name]: choices.find(([value]) => String(value) === group.value)?.[0] }),
    );
  }

  function apply() {
    for (const [name, value] of Object.entries(settings.value)) {
      radios(name).value = root.dataset[name] = String(value);
    }
    if (settings.value.theme === "system") {
      root.dataset.theme = systemIsDark.matches ? "dark" : "light";
    }
    const paper = getComputedStyle(root).getPropertyValue("--paper");
    for (const meta of document.getElementsByName("theme-color")) {
      meta.setAttribute("content", paper);
    }
  }

  systemIsDark.addEventListener("change", apply);
  settings.watch(apply);
  onClicks({ "open-settings": () => dialog.show() });
}

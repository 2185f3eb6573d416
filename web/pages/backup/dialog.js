// Move to another device: a backup out of one and into the other.

import { t } from "../../sentences.js";
import { Store } from "../../store.js";
import { onClicks, onFile, radios } from "../../ui/controls.js";
import { copierFor, Dialog } from "../../ui/dialogs.js";
import { byId, setShown, setTexts } from "../../ui/dom.js";
import { showNews } from "../../ui/news.js";
import { waitingFor } from "../../ui/notices.js";
import { pasteBox } from "../../ui/paste-box.js";
import { showProgress } from "../../ui/progress.js";

import { nameOf } from "../players/name-in-use.js";

/** Discord's limit, which is the lowest of the chats that people use. */
const LONGEST_FOR_A_CHAT = 2000;
// Translators: it follows "Your games are kept only in this browser."
const AS_A_FILE = t(
  "Save them as a file, send it to yourself, and open it in Waffle on the other device. As a code, they are too long for most chats.",
);
// Translators: it follows "Your games are kept only in this browser."
const AS_A_CODE = t(
  "Copy them as a code, send it to yourself, and paste it into Waffle on the other device.",
);

/** @param {import("../../app").App} app */
export function backupDialog(app) {
  const { ask, engine, requests } = app;
  const { backups, files, players } = app.platform;
  const dialog = new Dialog("transfer");
  const [way, box] = [radios("transfer-way"), pasteBox("import-text")];
  const copyCode = copierFor("export-code", files.copy);
  const state = new Store({ way: "out", isLong: false, said: "" });

  const everyone = byId("export-all", HTMLInputElement);
  const isShared = () => players.roster.value.all.length > 1;
  const whose = () => (isShared() && !everyone.checked ? players.inUse() : null);

  players.roster.watch(() => {
    setShown({ "export-whose": isShared() });
    setTexts({
      "export-all-text": t("Include every player, not only {name}", {
        name: nameOf(players.playing()),
      }),
    });
  });

  function status() {
    const [request, wait] = [requests.value.open.import, waitingFor(engine.value)];
    if (!request) return state.value.said;
    if (!wait) return t("Adding…");
    const then =
      engine.value.state === "failed"
        ? t("Close this and retry: your games will then be added.")
        : t("Your games will then be added.");
    return [wait, then, ...(request.isStored ? [] : [t("Keep this page open.")])].join(" ");
  }

  state.watch(({ way: chosen, isLong }) => {
    way.value = chosen;
    setShown({ sending: chosen === "out", receiving: chosen === "in" });
    setTexts({
      "export-advice": isLong ? AS_A_FILE : AS_A_CODE,
    });
    byId("export-code").className = isLong ? "link" : "primary";
    byId("export-file").className = isLong ? "primary" : "link";
  });
  for (const store of [state, engine, requests]) {
    store.watch(() => setTexts({ "import-status": status() }));
  }
  showProgress(app, "import-progress", ["import"], () =>
    state.update({ said: t("Nothing was added.") }),
  );

  /** @param {string} said */
  function report(said) {
    state.update({ said });
    if (!dialog.isOpen) showNews(said);
  }

  /** @type {(text: string, place?: string) => Promise<void>} */
  async function add(text, place) {
    const { value, refusal } = await ask(
      "import",
      { text, whose: place },
      { outlivesReload: true },
    );
    report(value?.text ?? refusal);
  }

  /** @param {Blob} backup */
  const take = (backup) => backups.readBackup(backup).then(add, (error) => report(error.message));

  async function show(chosen = state.value.way) {
    state.update({ way: chosen });
    dialog.show();
    if (chosen !== "out") return;
    state.update({ isLong: (await backups.makeCode(whose())).length > LONGEST_FOR_A_CHAT });
  }

  way.onChange(() => show(way.value));
  everyone.addEventListener("change", () => show("out"));
  onFile("import-file", take);
  onClicks({
    "export-code": async () =>
      copyCode(backups.readyCode(whose()) || (await backups.makeCode(whose()))),
    "export-file": () => backups.downloadBackup(whose()),
    "import-code": () => take(new Blob([box.text()])),
    "choose-backup": () => byId("import-file").click(),
  });

  return {
    show,

    /** @param {import("../../generated/protocol").Whose} effect */
    askWhose: ({ name, text }) => app.askWho.whoseGames?.(name, (place) => add(text, place)),
  };
}
